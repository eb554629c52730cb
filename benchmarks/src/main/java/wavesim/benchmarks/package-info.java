/** Measurements of the simulator itself. */
package wavesim.benchmarks;
