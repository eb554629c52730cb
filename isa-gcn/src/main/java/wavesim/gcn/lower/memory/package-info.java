/**
 * The memory instructions. What an instruction transfers ({@code Transfers}, {@code Atomic}) is declared once, and each
 * encoding adds its way of addressing (a {@code Place}).
 */
package wavesim.gcn.lower.memory;
