package wavesim.fp;

/** Rounds an exact binary number into any format. */
final class Rounder {
    private Rounder() {}

    /**
     * Rounds {@code significand * 2^exponent}. The significand is unsigned. Its lowest bit may be sticky, standing for
     * bits that were shifted out, if it has at least two bits more than the format's precision.
     */
    static long round(FloatUnit unit, boolean negative, long significand, long exponent) {
        FloatFormat format = unit.format();
        if (significand == 0) {
            return format.withSign(negative, 0);
        }
        int zeros = Long.numberOfLeadingZeros(significand);
        long leadingExponent = exponent + (Long.SIZE - 1 - zeros);
        long biased = leadingExponent + format.bias();
        if (biased >= 1L << format.exponentBits()) {
            return overflow(unit, negative);
        }

        // Split into the bits that are kept and the rest, a binary fraction of the last kept bit.
        long normalized = significand << zeros;
        long dropped = Long.SIZE - 1 - format.fractionBits() + Math.max(1 - biased, 0);
        long kept = dropped < Long.SIZE ? normalized >>> dropped : 0;
        long rest = dropped <= Long.SIZE ? normalized << (Long.SIZE - dropped) : 1;
        if (roundsAway(unit.mode().rounding(), negative, kept, rest)) {
            kept++;
        }

        // The leading bit, and any carry out of it, add themselves to the exponent field.
        long fields = (Math.max(biased - 1, 0) << format.fractionBits()) + kept;
        long magnitude = fields << format.padding();
        if (Long.compareUnsigned(magnitude, format.maxFinite()) > 0) {
            return overflow(unit, negative);
        }
        return unit.output(format.withSign(negative, magnitude));
    }

    /** Infinity, or the NaN that takes its place. */
    static long infinity(FloatUnit unit, boolean negative) {
        FloatFormat format = unit.format();
        long infinity = format.withSign(negative, format.infinity());
        return format.hasInfinity() ? infinity : unit.nanFrom(infinity);
    }

    private static long overflow(FloatUnit unit, boolean negative) {
        FloatFormat format = unit.format();
        boolean infinite = roundsAway(unit.mode().rounding(), negative, 0, -1L);
        return infinite ? infinity(unit, negative) : format.withSign(negative, format.maxFinite());
    }

    /** The top bit of {@code rest} is worth half of the last bit of {@code kept}. */
    private static boolean roundsAway(Rounding rounding, boolean negative, long kept, long rest) {
        return switch (rounding) {
            case NEAREST_EVEN -> Long.compareUnsigned(rest | (kept & 1), Long.MIN_VALUE) > 0;
            case NEAREST_AWAY -> rest < 0;
            case TOWARD_ZERO -> false;
            case UP -> rest != 0 && !negative;
            case DOWN -> rest != 0 && negative;
        };
    }
}
