/**
 * Waves, work-groups and SMs, and how a wave executes one block: planning, memory accesses, divergence and barriers. When
 * a block runs is left to a scheduler.
 */
package wavesim.exec;
