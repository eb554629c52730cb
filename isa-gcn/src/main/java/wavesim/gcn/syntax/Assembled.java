package wavesim.gcn.syntax;

import java.util.Optional;

/**
 * The machine code of one instruction. It has at most one field that can wait for a value.
 *
 * @param addressDwords the width of an image instruction's address, which the bytes do not hold; otherwise 1
 */
public record Assembled(byte[] bytes, Optional<Fixup> fixup, int addressDwords) {}
