/** The lane functions of vector instructions that are awkward as expressions, and the formats that they read. */
package wavesim.gcn.lower.vector.math;
