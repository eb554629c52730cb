/**
 * The timed scheduler: it walks the instructions of executed blocks through a model of the SMs and the memory system. See
 * docs/timing.md.
 */
package wavesim.timing;
