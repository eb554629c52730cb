package wavesim.ir;

/** The common updates of {@link Memory#atomic}: each gives the new value from the old one and the operands. */
public final class Atomics {
    public static final Primitive EXCHANGE = (_, value, _) -> value;
    public static final Primitive COMPARE_EXCHANGE = (old, value, expected) -> old == expected ? value : old;
    public static final Primitive ADD = (old, value, _) -> old + value;
    public static final Primitive SUBTRACT = (old, value, _) -> old - value;
    public static final Primitive AND = (old, value, _) -> old & value;
    public static final Primitive OR = (old, value, _) -> old | value;
    public static final Primitive XOR = (old, value, _) -> old ^ value;

    /** Counts up to the operand, then wraps to 0. */
    public static final Primitive INCREMENT = (old, limit, _) -> Long.compareUnsigned(old, limit) >= 0 ? 0 : old + 1;

    /** Counts down to 0, then wraps to the operand. */
    public static final Primitive DECREMENT =
            (old, limit, _) -> old == 0 || Long.compareUnsigned(old, limit) > 0 ? limit : old - 1;

    private Atomics() {}

    public static Primitive min(Type integer) {
        return (old, value, _) -> less(integer, value, old) ? value : old;
    }

    public static Primitive max(Type integer) {
        return (old, value, _) -> less(integer, old, value) ? value : old;
    }

    private static boolean less(Type type, long a, long b) {
        int unused = Long.SIZE - type.bits();
        return type.isSigned() ? a << unused < b << unused : Long.compareUnsigned(a, b) < 0;
    }
}
