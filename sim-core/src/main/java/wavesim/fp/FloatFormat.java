package wavesim.fp;

/** A binary floating-point encoding. Bits of an argument outside the encoding are ignored, and are zero in a result. */
public enum FloatFormat {
    F16(16, 5, 10, Specials.IEEE),
    BF16(16, 8, 7, Specials.IEEE),
    /** Sits in the top 19 bits of a 32-bit word. */
    TF32(32, 8, 10, Specials.IEEE),
    F32(32, 8, 23, Specials.IEEE),
    F64(64, 11, 52, Specials.IEEE),
    /** The Open Compute Project's FP8, which has no infinity. */
    E4M3(8, 4, 3, Specials.NAN_AT_TOP),
    /** The Open Compute Project's BF8. */
    E5M2(8, 5, 2, Specials.IEEE),
    /** CDNA3's FP8, which has no infinity and no negative zero. */
    E4M3_FNUZ(8, 4, 3, Specials.NAN_AT_NEGATIVE_ZERO),
    /** CDNA3's BF8, which has no infinity and no negative zero. */
    E5M2_FNUZ(8, 5, 2, Specials.NAN_AT_NEGATIVE_ZERO);

    /** Where a format keeps the values that are not finite. */
    private enum Specials {
        /** The top exponent holds infinity and the NaNs. */
        IEEE,
        /** Only the largest magnitude is a NaN. */
        NAN_AT_TOP,
        /** The pattern of negative zero is the one NaN. */
        NAN_AT_NEGATIVE_ZERO
    }

    private final int bits;
    private final int exponentBits;
    private final int fractionBits;
    private final Specials specials;
    private final int padding;
    private final int bias;
    private final long magnitudeMask;
    private final long minNormal;
    private final long maxFinite;

    FloatFormat(int bits, int exponentBits, int fractionBits, Specials specials) {
        this.bits = bits;
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
        this.specials = specials;
        padding = bits - 1 - exponentBits - fractionBits;
        bias = (1 << (exponentBits - 1)) - (specials == Specials.NAN_AT_NEGATIVE_ZERO ? 0 : 1);
        long lowestBit = 1L << padding;
        magnitudeMask = (1L << (bits - 1)) - lowestBit;
        minNormal = lowestBit << fractionBits;
        maxFinite = switch (specials) {
            case IEEE -> magnitudeMask - minNormal;
            case NAN_AT_TOP -> magnitudeMask - lowestBit;
            case NAN_AT_NEGATIVE_ZERO -> magnitudeMask;
        };
    }

    // The JIT does not fold an enum's fields, so what hot loops call names the common formats first.

    /** The width of the word that holds a value. */
    public int bits() {
        return this == F32 ? Float.SIZE : bits;
    }

    public int exponentBits() {
        return exponentBits;
    }

    public int fractionBits() {
        return fractionBits;
    }

    public int bias() {
        return bias;
    }

    public boolean hasInfinity() {
        return specials == Specials.IEEE;
    }

    public long signMask() {
        return 1L << (bits() - 1);
    }

    /** Positive infinity or, in a format that has none, the NaN that takes its place. */
    public long infinity() {
        return hasInfinity() ? maxFinite + (1L << padding) : nan(NanRule.CANONICAL);
    }

    public long maxFinite() {
        return maxFinite;
    }

    public long minNormal() {
        return this == F32 ? 0x0080_0000L : minNormal;
    }

    public long one() {
        return bias * minNormal;
    }

    /** The bit that makes a NaN quiet, or 0 in a format with no infinity, whose NaNs are all quiet. */
    public long quietBit() {
        return hasInfinity() ? minNormal >>> 1 : 0;
    }

    /** The NaN that an invalid operation gives. */
    public long nan(NanRule rule) {
        if (specials == Specials.NAN_AT_NEGATIVE_ZERO) {
            return signMask();
        }
        return rule == NanRule.CANONICAL ? magnitudeMask : signMask() | quietNan();
    }

    /** The quiet NaN with no payload, positive if the format has such a one. */
    public long quietNan() {
        return infinity() | quietBit();
    }

    public boolean isNan(long a) {
        if (this == F32) {
            return Float.isNaN(Float.intBitsToFloat((int) a));
        }
        return switch (specials) {
            case IEEE -> magnitude(a) > infinity();
            case NAN_AT_TOP -> magnitude(a) == magnitudeMask;
            case NAN_AT_NEGATIVE_ZERO -> magnitude(a) == 0 && isNegative(a);
        };
    }

    public boolean isSignalling(long a) {
        return isNan(a) && hasInfinity() && (a & quietBit()) == 0;
    }

    public boolean isInfinite(long a) {
        return hasInfinity() && magnitude(a) == infinity();
    }

    public boolean isZero(long a) {
        return magnitude(a) == 0 && !isNan(a);
    }

    public boolean isSubnormal(long a) {
        return magnitude(a) < minNormal() && magnitude(a) != 0;
    }

    /** Whether the sign bit is set, even in a zero or a NaN. */
    public boolean isNegative(long a) {
        return (a & signMask()) != 0;
    }

    /** Makes a NaN quiet, and leaves any other value alone. */
    public long quiet(long a) {
        return isNan(a) ? trim(a) | quietBit() : trim(a);
    }

    /** Makes a subnormal a zero of its sign, and leaves any other value alone. */
    public long flush(long a) {
        return flushIf(true, trim(a));
    }

    /** Tests {@code wanted} here, since the JIT does not inline a call that most callers skip. */
    long flushIf(boolean wanted, long a) {
        if (this == F32) {
            return wanted && (a & 0x7f80_0000L) == 0 ? a & 0x8000_0000L : a;
        }
        return wanted && isSubnormal(a) ? withSign(isNegative(a), 0) : a;
    }

    /** The exact value. A NaN's sign and payload mean nothing in the result. */
    public double toDouble(long a) {
        if (this == F64) {
            return Double.longBitsToDouble(a);
        }
        return fitsFloatLayout() ? toFloat(a) : decode(a);
    }

    /** Rounds to nearest even. Any NaN gives {@link #quietNan}, since the JVM's NaN bits vary. */
    public long fromDouble(double value) {
        return Double.isNaN(value) ? quietNan() : new FloatUnit(this, FloatMode.IEEE).fromDouble(value);
    }

    /** Whether {@link #toFloat} and {@link #fromFloat} serve this format. */
    boolean fitsFloatLayout() {
        return this == F32 || this == F16 || this == BF16;
    }

    float toFloat(long a) {
        if (this == F32) {
            return Float.intBitsToFloat((int) a);
        }
        return this == F16 ? Float.float16ToFloat((short) a) : Float.intBitsToFloat((int) a << Short.SIZE);
    }

    /** Rounds a float that is not a NaN to nearest even. */
    long fromFloat(float value) {
        if (this == F16) {
            return Short.toUnsignedLong(Float.floatToFloat16(value));
        }
        long word = Integer.toUnsignedLong(Float.floatToRawIntBits(value));
        return this == F32 ? word : (word + 0x7fff + ((word >>> Short.SIZE) & 1)) >>> Short.SIZE;
    }

    /** False only if the float is certainly not halfway between two neighbours in this format. */
    boolean mayTie(float value) {
        int word = Float.floatToRawIntBits(value);
        if (this == F16) {
            return (word & 0x1fff) == 0x1000 || (Math.abs(value) < 0x1p-14f && value != 0);
        }
        return this == BF16 && (word & 0xffff) == 0x8000;
    }

    /** Flips the sign of anything but a NaN. */
    long negate(long a) {
        return isNan(a) ? a : withSign(!isNegative(a), magnitude(a));
    }

    /** The unused bits below the fraction. */
    int padding() {
        return padding;
    }

    long withSign(boolean negative, long magnitude) {
        boolean unsignedZero = magnitude == 0 && specials == Specials.NAN_AT_NEGATIVE_ZERO;
        return negative && !unsignedZero ? signMask() | magnitude : magnitude;
    }

    /** The quiet NaN with the sign and the top payload bits of another format's NaN. */
    long convertNan(FloatFormat from, long nan) {
        long fractionOnTop = from.magnitude(nan) << (Long.SIZE - from.fractionBits - from.padding);
        long payload = hasInfinity() ? (fractionOnTop >>> (Long.SIZE - fractionBits)) << padding : 0;
        return withSign(from.isNegative(nan), quietNan() | payload);
    }

    private long magnitude(long a) {
        return a & (this == F32 ? Integer.MAX_VALUE : magnitudeMask);
    }

    private long trim(long a) {
        return (a & signMask()) | magnitude(a);
    }

    private double decode(long a) {
        if (isNan(a)) {
            return Double.NaN;
        }
        long fields = magnitude(a) >>> padding;
        // Subnormals share the scale of exponent 1, and a normal value keeps one exponent step as its leading bit.
        long exponent = Math.max(fields >>> fractionBits, 1);
        long significand = fields - ((exponent - 1) << fractionBits);
        double size = isInfinite(a)
                ? Double.POSITIVE_INFINITY
                : Math.scalb((double) significand, (int) exponent - bias - fractionBits);
        return isNegative(a) ? -size : size;
    }
}
