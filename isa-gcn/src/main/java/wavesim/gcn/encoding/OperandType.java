package wavesim.gcn.encoding;

/** How an instruction reads an operand. That decides what constants mean and which modifiers apply. */
public enum OperandType {
    /** Integers of either sign, and untyped bits. */
    B16(16, false),
    B32(32, false),
    B64(64, false),
    /** A signed 64-bit integer, which differs from B64 in that a literal is sign-extended. */
    I64(64, false),
    F16(16, true),
    BF16(16, true),
    F32(32, true),
    F64(64, true),
    PK_B16(32, false),
    PK_F16(32, true),
    PK_BF16(32, true),
    /** Two 32-bit values in a register pair. */
    PK_B32(32, false),
    PK_F32(32, true),
    /** One bit a lane. */
    MASK(64, false);

    private final int constantBits;
    private final boolean isFloat;

    OperandType(int constantBits, boolean isFloat) {
        this.constantBits = constantBits;
        this.isFloat = isFloat;
    }

    /** The width of a constant of this type. */
    public int constantBits() {
        return constantBits;
    }

    public boolean isFloat() {
        return isFloat;
    }
}
