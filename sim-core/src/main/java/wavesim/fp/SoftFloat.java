package wavesim.fp;

/**
 * Arithmetic for every format and mode, without allocation. A double holds any operand exactly, so the host settles
 * zeros, infinities and invalid operations; other results are built as integers for {@link Rounder}.
 */
final class SoftFloat {
    private static final int FRACTION_BITS = Double.PRECISION - 1;

    /** Where {@link #significand} puts the leading bit, so that a product plus an addend fits a signed 128 bits. */
    private static final int LEADING_BIT = 62;

    private SoftFloat() {}

    static long add(FloatUnit unit, long a, long b) {
        return fma(unit, a, unit.format().one(), b, 0);
    }

    static long subtract(FloatUnit unit, long a, long b) {
        return add(unit, a, unit.format().negate(b));
    }

    /** Adds a zero of the product's own sign, which changes nothing in any rounding. */
    static long multiply(FloatUnit unit, long a, long b) {
        FloatFormat format = unit.format();
        return fma(unit, a, b, format.withSign(format.isNegative(a ^ b), 0), 0);
    }

    /**
     * Stays in one piece, too long for the JIT to inline. Inlined into the methods of {@link FloatUnit}, it would make
     * them too big to be inlined into lane loops.
     */
    static long fma(FloatUnit unit, long a, long b, long c, long scale) {
        double x = unit.value(a);
        double y = unit.value(b);
        double z = unit.value(c);
        if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(z)) {
            return special(unit, Math.fma(x, y, z), a, b, c);
        }
        boolean productNegative = isNegative(x) != isNegative(y);
        if (x == 0 || y == 0) {
            boolean cancels = z == 0 && productNegative != isNegative(z);
            return cancels ? cancelled(unit) : roundScaled(unit, z, scale);
        }
        if (scale == 0 && DirectedFloat.serves(unit) && DirectedFloat.inRange(x * y + z)) {
            return DirectedFloat.sum(unit, x * y, z);
        }

        // Both terms are 128 bits wide and lead at bit 124 or 125. Their low bits are zero, so aligning them loses
        // bits only when they are too far apart to cancel.
        long productHigh = Math.multiplyHigh(significand(x), significand(y));
        long productLow = significand(x) * significand(y);
        int productExponent = exponent(x) + exponent(y);
        long addendHigh = significand(z) >>> 1;
        int addendExponent = z == 0 ? productExponent : exponent(z) - (Long.SIZE - 1);
        int exponent = Math.max(productExponent, addendExponent);

        long high = shiftedHigh(productHigh, exponent - productExponent);
        long low = shiftedLow(productHigh, productLow, exponent - productExponent);
        long otherHigh = shiftedHigh(addendHigh, exponent - addendExponent);
        long otherLow = shiftedLow(addendHigh, 0, exponent - addendExponent);
        if (productNegative != isNegative(z)) {
            otherHigh = negatedHigh(otherHigh, otherLow);
            otherLow = -otherLow;
        }
        low += otherLow;
        high += otherHigh + (Long.compareUnsigned(low, otherLow) < 0 ? 1 : 0);

        if (high < 0) {
            return roundWide(unit, !productNegative, negatedHigh(high, low), -low, exponent + scale);
        }
        return (high | low) == 0 ? cancelled(unit) : roundWide(unit, productNegative, high, low, exponent + scale);
    }

    static long divide(FloatUnit unit, long a, long b) {
        double x = unit.value(a);
        double y = unit.value(b);
        if (!isRegular(x) || !isRegular(y)) {
            return special(unit, x / y, a, b, 0);
        }
        double dividend = (double) significand(x);
        double divisor = (double) significand(y);
        double quotient = dividend / divisor;
        double remainder = Math.fma(-quotient, divisor, dividend);
        return roundBeside(unit, (x < 0) != (y < 0), quotient, remainder, exponent(x) - exponent(y));
    }

    static long sqrt(FloatUnit unit, long a) {
        double x = unit.value(a);
        if (!isRegular(x) || x < 0) {
            return special(unit, Math.sqrt(x), a, 0, 0);
        }
        int exponent = exponent(x);
        double square = (double) significand(x) * (1 + (exponent & 1));
        double root = Math.sqrt(square);
        return roundBeside(unit, false, root, Math.fma(-root, root, square), exponent >> 1);
    }

    static long scale(FloatUnit unit, long a, int scale) {
        double x = unit.value(a);
        return Double.isFinite(x) ? roundScaled(unit, x, scale) : special(unit, x, a, 0, 0);
    }

    static long fromDouble(FloatUnit unit, double x) {
        return Double.isFinite(x) ? roundScaled(unit, x, 0) : special(unit, x, 0, 0, 0);
    }

    /** The zero that opposite terms add up to. */
    private static long cancelled(FloatUnit unit) {
        return unit.format().withSign(unit.mode().rounding() == Rounding.DOWN, 0);
    }

    /** Encodes a zero, an infinity, or the NaN of an operation on {@code a}, {@code b} and {@code c}. */
    private static long special(FloatUnit unit, double result, long a, long b, long c) {
        if (Double.isNaN(result)) {
            return unit.nanFrom(a, b, c);
        }
        return result == 0 ? unit.format().withSign(isNegative(result), 0) : Rounder.infinity(unit, result < 0);
    }

    private static long roundScaled(FloatUnit unit, double x, long scale) {
        return Rounder.round(unit, isNegative(x), significand(x), exponent(x) + scale);
    }

    /**
     * Rounds a quotient or root, given the nearest double and a remainder whose sign says on which side the truth lies.
     * Neither is ever halfway between doubles, so any point just to that side rounds as the truth does.
     */
    private static long roundBeside(FloatUnit unit, boolean negative, double nearest, double remainder, long scale) {
        long beside = significand(nearest) + (long) Math.signum(remainder);
        return Rounder.round(unit, negative, beside, exponent(nearest) + scale);
    }

    private static long roundWide(FloatUnit unit, boolean negative, long high, long low, long exponent) {
        int excess = Long.SIZE - Long.numberOfLeadingZeros(high);
        return Rounder.round(unit, negative, shiftedLow(high, low, excess), exponent + excess);
    }

    private static long negatedHigh(long high, long low) {
        return low == 0 ? -high : ~high;
    }

    private static long shiftedHigh(long high, int distance) {
        return distance < Long.SIZE ? high >>> distance : 0;
    }

    /** The low half of a 128-bit number shifted right, with its lowest bit set if any set bit fell off. */
    private static long shiftedLow(long high, long low, int distance) {
        if (distance == 0) {
            return low;
        } else if (distance < Long.SIZE) {
            return (high << (Long.SIZE - distance)) | (low >>> distance) | sticky(low << (Long.SIZE - distance));
        }
        // The top bit of high is clear, so a shift of 63 already loses everything.
        int further = Math.min(distance - Long.SIZE, Long.SIZE - 1);
        return (high >>> further) | sticky(low | (high & ~(-1L << further)));
    }

    private static long sticky(long lost) {
        return lost == 0 ? 0 : 1;
    }

    /** With {@link #exponent}, {@code |x| = significand * 2^exponent} for any finite x. */
    private static long significand(double x) {
        long stored = storedSignificand(x);
        return stored << normalizingShift(stored);
    }

    private static int exponent(double x) {
        int stored = Math.max(Math.getExponent(x), Double.MIN_EXPONENT) - FRACTION_BITS;
        return stored - normalizingShift(storedSignificand(x));
    }

    private static long storedSignificand(double x) {
        long leadingBit = 1L << FRACTION_BITS;
        long fraction = Double.doubleToRawLongBits(x) & (leadingBit - 1);
        return Math.abs(x) < Double.MIN_NORMAL ? fraction : fraction | leadingBit;
    }

    private static int normalizingShift(long significand) {
        return Long.numberOfLeadingZeros(significand) - (Long.SIZE - 1 - LEADING_BIT);
    }

    private static boolean isRegular(double x) {
        return x != 0 && Double.isFinite(x);
    }

    private static boolean isNegative(double x) {
        return Double.doubleToRawLongBits(x) < 0;
    }
}
