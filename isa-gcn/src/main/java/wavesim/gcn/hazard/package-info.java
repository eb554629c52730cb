/**
 * The checks of what hardware leaves to software: the order and spacing of instructions. A {@link
 * wavesim.gcn.hazard.Check} sees only machine instructions, so a run and {@code lint} share it.
 */
package wavesim.gcn.hazard;
