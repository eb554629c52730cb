/** The instructions of the scalar ALU and of program control, one class for each encoding of the manual. */
package wavesim.gcn.lower.scalar;
