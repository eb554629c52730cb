/**
 * The lane IR that both instruction sets lower to. A front end writes typed expressions ({@link wavesim.ir.Val}) into a
 * {@link wavesim.ir.BlockBuilder}; they become a list of {@link wavesim.ir.Node}s over 32-bit words, each either uniform
 * (one for the wave) or varying (one for each lane).
 */
package wavesim.ir;
