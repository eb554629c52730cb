package wavesim.fp;

import static wavesim.fp.FloatFormat.F32;
import static wavesim.fp.FloatFormat.F64;

/**
 * Correctly rounded arithmetic in one format and mode.
 *
 * <p>Where the unit is a constant, the JIT reduces an operation to the host's instruction and a test for NaN. NaNs and
 * whatever the host cannot round go to {@link SoftFloat}. F16 and BF16 go through float, which has at least twice their
 * precision plus two bits, so rounding twice cannot change a sum, product, quotient or root.
 */
public record FloatUnit(FloatFormat format, FloatMode mode) {
    /** Scaled by this much, any value of a narrower format is still exact in a double. */
    private static final int MAX_HOST_SCALE = 512;

    public long add(long a, long b) {
        if (usesHostFloat()) {
            float sum = floatValue(a) + floatValue(b);
            if (!Float.isNaN(sum)) {
                return floatResult(sum);
            }
        } else if (usesHostDouble()) {
            double sum = doubleValue(a) + doubleValue(b);
            if (!Double.isNaN(sum)) {
                return doubleResult(sum);
            }
        }
        return SoftFloat.add(this, a, b);
    }

    /** A NaN in {@code b} keeps its sign. */
    public long subtract(long a, long b) {
        if (usesHostFloat()) {
            float difference = floatValue(a) - floatValue(b);
            if (!Float.isNaN(difference)) {
                return floatResult(difference);
            }
        } else if (usesHostDouble()) {
            double difference = doubleValue(a) - doubleValue(b);
            if (!Double.isNaN(difference)) {
                return doubleResult(difference);
            }
        }
        return SoftFloat.subtract(this, a, b);
    }

    public long multiply(long a, long b) {
        if (usesHostFloat()) {
            float product = floatValue(a) * floatValue(b);
            if (!Float.isNaN(product)) {
                return floatResult(product);
            }
        } else if (usesHostDouble()) {
            double product = doubleValue(a) * doubleValue(b);
            if (!Double.isNaN(product)) {
                return doubleResult(product);
            }
        }
        return SoftFloat.multiply(this, a, b);
    }

    /** {@code a * b + c}, rounded once. */
    public long fma(long a, long b, long c) {
        if (usesHostFloat()) {
            float sum = Math.fma(floatValue(a), floatValue(b), floatValue(c));
            if (roundsSafely(sum)) {
                return floatResult(sum);
            }
        } else if (usesHostDouble()) {
            double sum = Math.fma(doubleValue(a), doubleValue(b), doubleValue(c));
            if (!Double.isNaN(sum)) {
                return doubleResult(sum);
            }
        }
        return SoftFloat.fma(this, a, b, c, 0);
    }

    /** {@code (a * b + c) * 2^exponent}, rounded once. */
    public long fmaScaled(long a, long b, long c, int exponent) {
        return exponent == 0 ? fma(a, b, c) : SoftFloat.fma(this, a, b, c, exponent);
    }

    public long divide(long a, long b) {
        if (usesHostFloat()) {
            float quotient = floatValue(a) / floatValue(b);
            if (!Float.isNaN(quotient)) {
                return floatResult(quotient);
            }
        } else if (usesHostDouble()) {
            double quotient = doubleValue(a) / doubleValue(b);
            if (!Double.isNaN(quotient)) {
                return doubleResult(quotient);
            }
        }
        return SoftFloat.divide(this, a, b);
    }

    public long sqrt(long a) {
        if (usesHostFloat()) {
            float root = (float) Math.sqrt(floatValue(a));
            if (!Float.isNaN(root)) {
                return floatResult(root);
            }
        } else if (usesHostDouble()) {
            double root = Math.sqrt(doubleValue(a));
            if (!Double.isNaN(root)) {
                return doubleResult(root);
            }
        }
        return SoftFloat.sqrt(this, a);
    }

    /** {@code a * 2^exponent}. */
    public long scale(long a, int exponent) {
        double value = value(a);
        if (Math.abs((long) exponent) <= MAX_HOST_SCALE && !Double.isNaN(value) && (format != F64 || isNearestEven())) {
            long powerOfTwo = (long) (exponent + Double.MAX_EXPONENT) << (Double.PRECISION - 1);
            return fromDouble(value * Double.longBitsToDouble(powerOfTwo));
        }
        return SoftFloat.scale(this, a, exponent);
    }

    /** Rounds to a whole number by the mode's rounding, keeping the sign of a zero. */
    public long roundToIntegral(long a) {
        double value = value(a);
        return Double.isNaN(value) ? nanFrom(a) : fromDouble(integral(value));
    }

    /**
     * Converts to this unit's format. The mode flushes the input by the input's format. Where there is no infinity, a
     * result that would be one is a NaN.
     */
    public long convert(FloatFormat from, long bits) {
        double value = value(from, bits);
        return Double.isNaN(value) ? convertNan(from, bits) : fromDouble(value);
    }

    /** As {@link #convert}, but overflow and infinity give the largest finite value of their sign. */
    public long convertSaturating(FloatFormat from, long bits) {
        double value = value(from, bits);
        double limit = format.toDouble(format.maxFinite());
        return Double.isNaN(value) ? convertNan(from, bits) : fromDouble(Math.clamp(value, -limit, limit));
    }

    /** Rounds and flushes by the mode. Any NaN gives that of an invalid operation, since the JVM's NaN bits vary. */
    public long fromDouble(double value) {
        if (format.fitsFloatLayout()) {
            float rounded = (float) value;
            boolean exact = rounded == value;
            if (isNearestEven() ? roundsSafely(rounded) || exact : exact && format == F32) {
                return floatResult(rounded);
            }
        } else if (format == F64 && !Double.isNaN(value)) {
            return doubleResult(value);
        }
        return SoftFloat.fromDouble(this, value);
    }

    /** Converts all 64 bits of {@code value}, so extend a narrower integer first. */
    public long fromInteger(long value, boolean signed) {
        if (isNearestEven() && (signed || value >= 0)) {
            if (format == F32) {
                return F32.fromFloat((float) value);
            } else if (format == F64) {
                return Double.doubleToRawLongBits((double) value);
            }
        }
        boolean negative = signed && value < 0;
        return Rounder.round(this, negative, negative ? -value : value, 0);
    }

    /** Rounds by the mode and saturates to {@code bits} bits, sign- or zero-extended. A NaN gives 0. */
    public long toInteger(long a, int bits, boolean signed) {
        double value = value(a);
        // The cast itself truncates, saturates and makes a NaN 0.
        double whole = mode.rounding() == Rounding.TOWARD_ZERO ? value : integral(value);
        if (signed) {
            long max = Long.MAX_VALUE >> (Long.SIZE - bits);
            return Math.max(~max, Math.min((long) whole, max));
        }
        if (bits < Long.SIZE) {
            return Math.max(0, Math.min((long) whole, -1L >>> (Long.SIZE - bits)));
        }
        return whole >= 0x1p63 ? (long) (whole - 0x1p63) | Long.MIN_VALUE : Math.max(0, (long) whole);
    }

    /** The exact value of an operand, flushed by the mode. */
    public double value(long a) {
        return value(format, a);
    }

    /** The NaN that an operation on {@code a} gives. */
    public long nanFrom(long a) {
        return nanFrom(a, 0, 0);
    }

    /** The NaN that an operation on these operands gives, whether or not one of them is a NaN. */
    public long nanFrom(long a, long b, long c) {
        long first = format.isNan(a) ? a : format.isNan(b) ? b : c;
        boolean propagates = mode.nanRule() == NanRule.PROPAGATE && format.isNan(first);
        return propagates ? format.quiet(first) : format.nan(mode.nanRule());
    }

    private long convertNan(FloatFormat from, long nan) {
        return nanFrom(format.convertNan(from, nan));
    }

    private double integral(double value) {
        // Comparisons fold for a constant mode; a switch reads the ordinal and does not.
        Rounding rounding = mode.rounding();
        if (rounding == Rounding.NEAREST_EVEN) {
            return Math.rint(value);
        } else if (rounding == Rounding.UP) {
            return Math.ceil(value);
        } else if (rounding == Rounding.DOWN) {
            return Math.floor(value);
        }
        double size = Math.abs(value);
        double whole = Math.floor(size);
        boolean away = rounding == Rounding.NEAREST_AWAY && size - whole >= 0.5;
        return Math.copySign(away ? whole + 1 : whole, value);
    }

    private boolean isNearestEven() {
        return mode.rounding() == Rounding.NEAREST_EVEN;
    }

    private boolean usesHostFloat() {
        return isNearestEven() && format.fitsFloatLayout();
    }

    private boolean usesHostDouble() {
        return isNearestEven() && format == F64;
    }

    /** Rounding an already rounded float goes wrong only if the first rounding made a tie. */
    private boolean roundsSafely(float rounded) {
        return !Float.isNaN(rounded) && !format.mayTie(rounded);
    }

    private double value(FloatFormat from, long a) {
        return from.toDouble(from.flushIf(mode.flushInputs(), a));
    }

    private float floatValue(long a) {
        return format.toFloat(format.flushIf(mode.flushInputs(), a));
    }

    private double doubleValue(long a) {
        return Double.longBitsToDouble(F64.flushIf(mode.flushInputs(), a));
    }

    private long floatResult(float result) {
        return output(format.fromFloat(result));
    }

    private long doubleResult(double result) {
        return F64.flushIf(mode.flushOutputs(), Double.doubleToRawLongBits(result));
    }

    /** A rounded result, flushed by the mode. */
    long output(long result) {
        return format.flushIf(mode.flushOutputs(), result);
    }
}
