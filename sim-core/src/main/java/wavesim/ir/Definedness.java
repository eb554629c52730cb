package wavesim.ir;

/** How undefined bits spread through a {@link Primitive}. No rule may call a bit undefined that correct code relies on. */
public enum Definedness {
    /** Any undefined bit spoils the whole result. */
    ALL_OR_NOTHING,
    /** Each result bit is a copy, an and or an or of operand bits. */
    MONOTONE,
    /** Bits of the first operand are moved as the others direct. */
    ROUTES_FIRST,
    /** Bits of the first two operands are moved as the third directs. */
    ROUTES_FIRST_TWO,
    /** Each bit of the first operand chooses between the same bits of the other two. */
    SELECT,
    XOR,
    SUM,
    DIFFERENCE,
    PRODUCT,
    EQUALITY,
    /** The result is defined if the operands' ranges decide it. */
    UNSIGNED_ORDER,
    SIGNED_ORDER,
    /** The result counts as defined, whatever the operands. */
    DEFINED;

    /** Whether bits are only copied, masked or shifted. */
    public boolean onlyMovesBits() {
        return this == MONOTONE || this == ROUTES_FIRST || this == ROUTES_FIRST_TWO || this == SELECT;
    }

    /** The undefined bits of {@code f(a, b, c)}, given those of the operands. */
    public long undefinedBits(Primitive f, long a, long b, long c, long inA, long inB, long inC) {
        long any = inA | inB | inC;
        if (any == 0) {
            return 0;
        }
        long lowest = f.apply(a & ~inA, b & ~inB, c & ~inC);
        long spread = lowest ^ f.apply(a | inA, b | inB, c | inC);
        return switch (this) {
            case ALL_OR_NOTHING -> -1;
            case DEFINED -> 0;
            case MONOTONE -> spread;
            case ROUTES_FIRST -> (inB | inC) == 0 ? spread : -1;
            case ROUTES_FIRST_TWO -> inC == 0 ? spread : -1;
            case SELECT -> (a & inB) | (~a & inC) | (inA & ((b ^ c) | inB | inC));
            case XOR -> any;
            case SUM -> any | spread;
            case DIFFERENCE -> any | crossed(f, a, b, inA, inB, 0);
            case PRODUCT ->
                (fromLowestBit(inA) * Long.lowestOneBit(b | inB)) | (fromLowestBit(inB) * Long.lowestOneBit(a | inA));
            case EQUALITY -> ((a ^ b) & ~any) == 0 ? -1 : 0;
            case UNSIGNED_ORDER -> crossed(f, a, b, inA, inB, 0) == 0 ? 0 : -1;
            case SIGNED_ORDER -> crossed(f, a, b, inA, inB, 1L << 31) == 0 ? 0 : -1;
        };
    }

    /** The bits that differ between f(least a, greatest b) and f(greatest a, least b). */
    private static long crossed(Primitive f, long a, long b, long inA, long inB, long sign) {
        long leastA = (a & ~inA) | (inA & sign);
        long leastB = (b & ~inB) | (inB & sign);
        return f.apply(leastA, leastB ^ inB, 0) ^ f.apply(leastA ^ inA, leastB, 0);
    }

    private static long fromLowestBit(long bits) {
        return bits | -bits;
    }
}
