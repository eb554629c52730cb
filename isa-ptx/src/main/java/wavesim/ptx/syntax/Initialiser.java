package wavesim.ptx.syntax;

import java.util.List;

/**
 * The initial value of a variable.
 *
 * @param bytes those that follow are zero
 */
public record Initialiser(byte[] bytes, List<Relocation> relocations) {
    static final Initialiser NONE = new Initialiser(new byte[0], List.of());

    /** The {@code bytes} at {@code offset} take the address of {@code target}, shifted right. */
    public record Relocation(int offset, int bytes, Operand.Named target, int shift) {}
}
