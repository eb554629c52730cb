/** Reports as text, JSON and JUnit XML. */
package wavesim.cli.report;
