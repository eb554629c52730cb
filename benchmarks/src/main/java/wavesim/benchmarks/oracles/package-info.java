/** Checks of the simulator against LLVM and its output, over folders of code. */
package wavesim.benchmarks.oracles;
