package wavesim.gcn.encoding;

/**
 * One operand that an opcode takes.
 *
 * @param dwords its usual width; addresses, f8f6f4 inputs and atomic results vary, so ask the decoded register
 */
public record Shape(Role role, OperandType type, int dwords) {}
