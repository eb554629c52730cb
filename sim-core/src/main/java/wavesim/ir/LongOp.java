package wavesim.ir;

/** The primitives on 64-bit integers that do not split well into words. */
public enum LongOp implements Primitive {
    MUL_HIGH_SIGNED,
    MUL_HIGH_UNSIGNED,
    /** Division by zero gives all ones, and so does the remainder. */
    DIVIDE_SIGNED,
    DIVIDE_UNSIGNED,
    REMAINDER_SIGNED,
    REMAINDER_UNSIGNED;

    @Override
    public long apply(long a, long b, long c) {
        return switch (this) {
            case MUL_HIGH_SIGNED -> Math.multiplyHigh(a, b);
            case MUL_HIGH_UNSIGNED -> Math.unsignedMultiplyHigh(a, b);
            case DIVIDE_SIGNED -> b == 0 ? -1 : a / b;
            case DIVIDE_UNSIGNED -> b == 0 ? -1 : Long.divideUnsigned(a, b);
            case REMAINDER_SIGNED -> b == 0 ? -1 : a % b;
            case REMAINDER_UNSIGNED -> b == 0 ? -1 : Long.remainderUnsigned(a, b);
        };
    }
}
