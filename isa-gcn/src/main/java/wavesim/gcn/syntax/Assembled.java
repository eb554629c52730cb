package wavesim.gcn.syntax;

import java.util.Optional;

/** The machine code of one instruction. It has at most one field that can wait for a value. */
public record Assembled(byte[] bytes, Optional<Fixup> fixup) {}
