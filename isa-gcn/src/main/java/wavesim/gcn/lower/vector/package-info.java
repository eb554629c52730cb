/**
 * The meaning of the vector ALU instructions. Each {@code *Instructions} class declares a family as expressions over its
 * sources; {@code Operands} applies the modifiers around them, and {@code FloatRules} the MODE register.
 */
package wavesim.gcn.lower.vector;
