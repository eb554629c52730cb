/**
 * The compiled tier: runs of arithmetic steps in a hot block become one JVM method over the Vector API, which keeps their
 * values in the host's registers. It computes on the same frames as the plain tier, so either can take over at any step.
 */
package wavesim.jit;
