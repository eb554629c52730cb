/** Runs launch files, singly or in suites, and judges what comes of them. */
package wavesim.workloads.run;
