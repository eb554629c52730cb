/** The passes over one procedure: control flow, block order, liveness, uniformity and register slots. */
package wavesim.ptx.flow;
