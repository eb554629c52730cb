package wavesim.fp;

/**
 * A format as its specification gives it, independent of the code under test. A rank is a magnitude's place in order,
 * from 0 for zero.
 *
 * @param maxRank the rank of the largest finite value
 */
record Encoding(int signBit, int fractionBits, int padding, int bias, long maxRank, boolean infinite, boolean fnuz) {
    static Encoding of(FloatFormat format) {
        return switch (format) {
            case F16 -> new Encoding(15, 10, 0, 15, 0x7bff, true, false);
            case BF16 -> new Encoding(15, 7, 0, 127, 0x7f7f, true, false);
            case TF32 -> new Encoding(31, 10, 13, 127, 0x3fbff, true, false);
            case F32 -> new Encoding(31, 23, 0, 127, 0x7f7f_ffff, true, false);
            case F64 -> new Encoding(63, 52, 0, 1023, 0x7fef_ffff_ffff_ffffL, true, false);
            case E4M3 -> new Encoding(7, 3, 0, 7, 0x7e, false, false);
            case E5M2 -> new Encoding(7, 2, 0, 15, 0x7b, true, false);
            case E4M3_FNUZ -> new Encoding(7, 3, 0, 8, 0x7f, false, true);
            case E5M2_FNUZ -> new Encoding(7, 2, 0, 16, 0x7f, false, true);
        };
    }

    long topRank() {
        return ~(-1L << signBit) >>> padding;
    }

    long minNormalRank() {
        return 1L << fractionBits;
    }

    long rank(long bits) {
        return (bits >>> padding) & topRank();
    }

    boolean isNegative(long bits) {
        return ((bits >>> signBit) & 1) != 0;
    }

    boolean isInfinite(long bits) {
        return infinite && rank(bits) == maxRank + 1;
    }

    boolean isNan(long bits) {
        return fnuz ? isNegative(bits) && rank(bits) == 0 : rank(bits) > maxRank && !isInfinite(bits);
    }

    boolean isFinite(long bits) {
        return !isNan(bits) && !isInfinite(bits);
    }

    long encode(boolean negative, long rank) {
        boolean signed = negative && !(fnuz && rank == 0);
        return (signed ? 1L << signBit : 0) | (rank << padding);
    }

    long flush(long bits) {
        return isFinite(bits) && rank(bits) < minNormalRank() ? encode(isNegative(bits), 0) : bits;
    }

    /** Ranks past the largest finite value go on as if the exponent had no limit. */
    Exact magnitude(long rank) {
        int exponent = (int) (rank >>> fractionBits);
        long fraction = rank % minNormalRank();
        return exponent == 0
                ? Exact.of(fraction, 1 - bias - fractionBits)
                : Exact.of(minNormalRank() + fraction, exponent - bias - fractionBits);
    }

    Exact value(long bits) {
        Exact magnitude = magnitude(rank(bits));
        return isNegative(bits) ? magnitude.negate() : magnitude;
    }

    /** A quiet NaN whose payload comes from the top of {@code fraction}, if the rule keeps one. */
    long nan(NanRule rule, boolean negative, long fraction) {
        if (fnuz) {
            return 1L << signBit;
        } else if (rule == NanRule.CANONICAL) {
            return encode(false, topRank());
        }
        return encode(negative, (maxRank + 1) | ((fraction | Long.MIN_VALUE) >>> (Long.SIZE - fractionBits)));
    }

    /** The fraction, moved to the top of a long. */
    long fraction(long bits) {
        return rank(bits) << (Long.SIZE - fractionBits);
    }
}
