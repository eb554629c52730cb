package wavesim.ir;

import static wavesim.ir.Definedness.ALL_OR_NOTHING;
import static wavesim.ir.Definedness.DIFFERENCE;
import static wavesim.ir.Definedness.EQUALITY;
import static wavesim.ir.Definedness.MONOTONE;
import static wavesim.ir.Definedness.PRODUCT;
import static wavesim.ir.Definedness.ROUTES_FIRST;
import static wavesim.ir.Definedness.SIGNED_ORDER;
import static wavesim.ir.Definedness.SUM;
import static wavesim.ir.Definedness.UNSIGNED_ORDER;

/** The primitives on 32-bit integers. Shift counts are taken modulo 32, and true is all ones. */
public enum IntOp implements Primitive {
    ADD(SUM, (a, b, _) -> a + b),
    SUB(DIFFERENCE, (a, b, _) -> a - b),
    MUL(PRODUCT, (a, b, _) -> a * b),
    MUL_HIGH_SIGNED(ALL_OR_NOTHING, (a, b, _) -> (int) (((long) a * b) >> 32)),
    MUL_HIGH_UNSIGNED(
            ALL_OR_NOTHING, (a, b, _) -> (int) ((Integer.toUnsignedLong(a) * Integer.toUnsignedLong(b)) >>> 32)),
    AND(MONOTONE, (a, b, _) -> a & b),
    OR(MONOTONE, (a, b, _) -> a | b),
    XOR(Definedness.XOR, (a, b, _) -> a ^ b),
    SHIFT_LEFT(ROUTES_FIRST, (a, b, _) -> a << b),
    SHIFT_RIGHT_SIGNED(ROUTES_FIRST, (a, b, _) -> a >> b),
    SHIFT_RIGHT_UNSIGNED(ROUTES_FIRST, (a, b, _) -> a >>> b),
    SELECT(Definedness.SELECT, (a, b, c) -> (a & b) | (~a & c)),
    EQUAL(EQUALITY, (a, b, _) -> equal(a, b)),
    LESS_SIGNED(SIGNED_ORDER, (a, b, _) -> lessSigned(a, b)),
    LESS_UNSIGNED(UNSIGNED_ORDER, (a, b, _) -> lessUnsigned(a, b)),
    MIN_SIGNED(ALL_OR_NOTHING, (a, b, _) -> Math.min(a, b)),
    MAX_SIGNED(ALL_OR_NOTHING, (a, b, _) -> Math.max(a, b)),
    MIN_UNSIGNED(ALL_OR_NOTHING, (a, b, _) -> flipSign(Math.min(flipSign(a), flipSign(b)))),
    MAX_UNSIGNED(ALL_OR_NOTHING, (a, b, _) -> flipSign(Math.max(flipSign(a), flipSign(b)))),
    BIT_COUNT(ALL_OR_NOTHING, (a, _, _) -> Integer.bitCount(a)),
    LEADING_ZEROS(UNSIGNED_ORDER, (a, _, _) -> Integer.numberOfLeadingZeros(a)),
    TRAILING_ZEROS(UNSIGNED_ORDER, (a, _, _) -> Integer.numberOfTrailingZeros(a)),
    REVERSE(MONOTONE, (a, _, _) -> Integer.reverse(a));

    /** A function of three words. */
    @FunctionalInterface
    public interface OnWords {
        int apply(int a, int b, int c);
    }

    private final Definedness definedness;
    private final OnWords function;

    IntOp(Definedness definedness, OnWords function) {
        this.definedness = definedness;
        this.function = function;
    }

    /** The definition of a primitive as an object that the JVM inlines once it is a constant, which an enum's field is not. */
    public static OnWords definitionOf(Primitive primitive) {
        return primitive instanceof IntOp op ? op.function : primitive::applyToWords;
    }

    @Override
    public long apply(long a, long b, long c) {
        return Integer.toUnsignedLong(applyToWords((int) a, (int) b, (int) c));
    }

    @Override
    public int applyToWords(int a, int b, int c) {
        return function.apply(a, b, c);
    }

    @Override
    public Definedness definedness() {
        return definedness;
    }

    // Comparisons are written without branches, so that the JVM vectorises their loops.

    private static int equal(int a, int b) {
        int difference = a ^ b;
        return ((difference - 1) & ~difference) >> 31;
    }

    private static int lessSigned(int a, int b) {
        return ((a & ~b) | (~(a ^ b) & (a - b))) >> 31;
    }

    private static int lessUnsigned(int a, int b) {
        return ((~a & b) | (~(a ^ b) & (a - b))) >> 31;
    }

    private static int flipSign(int a) {
        return a ^ Integer.MIN_VALUE;
    }
}
