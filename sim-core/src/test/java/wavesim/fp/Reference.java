package wavesim.fp;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.ToIntFunction;

/** IEEE 754 by its definitions: search the encodings for the exact result's neighbours, then pick one. */
record Reference(Encoding encoding, boolean flushInputs) {
    /** A result that still waits for its rounding, output flushing and NaN rule. */
    interface Result {
        long in(FloatMode mode);
    }

    Result add(long a, long b) {
        return fma(a, encoding.encode(false, (long) encoding.bias() << encoding.fractionBits()), b, 0);
    }

    Result subtract(long a, long b) {
        return add(a, encoding.isNan(b) ? b : encoding.encode(!encoding.isNegative(b), encoding.rank(b)));
    }

    Result multiply(long a, long b) {
        double kind = kind(a) * kind(b);
        return isRegular(kind) ? round(value(a).times(value(b))) : special(kind, a, b);
    }

    Result fma(long a, long b, long c, int scale) {
        double product = kind(a) * kind(b);
        if (!Double.isFinite(product + kind(c))) {
            return special(product + kind(c), a, b, c);
        }
        Exact sum = value(a).times(value(b)).plus(value(c));
        if (sum.signum() != 0) {
            return round(sum.scaled(scale));
        }
        boolean sameSigns = isNegative(product) == isNegative(kind(c));
        return mode -> encoding.encode(sameSigns ? isNegative(product) : mode.rounding() == Rounding.DOWN, 0);
    }

    Result divide(long a, long b) {
        double kind = kind(a) / kind(b);
        return isRegular(kind)
                ? round(kind < 0, trial -> value(a).abs().compare(trial.times(value(b).abs())))
                : special(kind, a, b);
    }

    Result sqrt(long a) {
        double kind = Math.sqrt(kind(a));
        return isRegular(kind) ? round(false, trial -> value(a).compare(trial.times(trial))) : special(kind, a);
    }

    Result scale(long a, int scale) {
        return isRegular(kind(a)) ? round(value(a).scaled(scale)) : special(kind(a), a);
    }

    Result roundToIntegral(long a) {
        if (!isRegular(kind(a))) {
            return special(kind(a), a);
        }
        BigDecimal decimal = decimal(a);
        return mode -> {
            Exact whole = new Exact(whole(decimal, mode.rounding()), 0).abs();
            return round(encoding.isNegative(a), whole::compare).in(mode);
        };
    }

    Result toInteger(long a, int bits, boolean signed) {
        BigInteger limit = BigInteger.ONE.shiftLeft(signed ? bits - 1 : bits);
        BigInteger min = signed ? limit.negate() : BigInteger.ZERO;
        BigInteger max = limit.subtract(BigInteger.ONE);
        if (!encoding.isFinite(a)) {
            return mode -> encoding.isNan(a) ? 0 : (encoding.isNegative(a) ? min : max).longValue();
        }
        BigDecimal decimal = decimal(a);
        return mode -> whole(decimal, mode.rounding()).max(min).min(max).longValue();
    }

    Result convert(Encoding from, long a) {
        if (from.isNan(a)) {
            return mode -> encoding.nan(mode.nanRule(), from.isNegative(a), from.fraction(a));
        }
        Reference source = new Reference(from, flushInputs);
        return isRegular(source.kind(a)) ? round(source.value(a)) : special(source.kind(a));
    }

    Result convertSaturating(Encoding from, long a) {
        Result plain = convert(from, a);
        long largest = encoding.encode(from.isNegative(a), encoding.maxRank());
        return mode -> from.isNan(a) || encoding.isFinite(plain.in(mode)) ? plain.in(mode) : largest;
    }

    Result round(Exact exact) {
        return round(exact.signum() < 0, exact.abs()::compare);
    }

    /** {@code side} compares the result's magnitude with a trial value. */
    private Result round(boolean negative, ToIntFunction<Exact> side) {
        long below = highestRankNotAbove(side);
        Exact lower = encoding.magnitude(below);
        boolean inexact = side.applyAsInt(lower) != 0;
        int half = side.applyAsInt(lower.plus(encoding.magnitude(below + 1)).scaled(-1));
        return mode -> {
            boolean away = switch (mode.rounding()) {
                case NEAREST_EVEN -> half > 0 || (half == 0 && below % 2 == 1);
                case NEAREST_AWAY -> half >= 0;
                case TOWARD_ZERO -> false;
                case UP -> inexact && !negative;
                case DOWN -> inexact && negative;
            };
            long rank = away ? below + 1 : below;
            long bits = rank > encoding.maxRank() ? infinity(mode, negative) : encoding.encode(negative, rank);
            return mode.flushOutputs() ? encoding.flush(bits) : bits;
        };
    }

    private long highestRankNotAbove(ToIntFunction<Exact> side) {
        long rank = 0;
        for (long step = Long.highestOneBit(encoding.maxRank()); step != 0; step >>>= 1) {
            if (rank + step <= encoding.maxRank() && side.applyAsInt(encoding.magnitude(rank + step)) >= 0) {
                rank += step;
            }
        }
        return rank;
    }

    private Result special(double kind, long... operands) {
        for (long operand : operands) {
            if (encoding.isNan(operand)) {
                return convert(encoding, operand);
            }
        }
        if (Double.isNaN(kind)) {
            return mode -> encoding.nan(mode.nanRule(), true, 0);
        }
        return mode -> kind == 0 ? encoding.encode(isNegative(kind), 0) : infinity(mode, kind < 0);
    }

    private long infinity(FloatMode mode, boolean negative) {
        return encoding.infinite()
                ? encoding.encode(negative, encoding.maxRank() + 1)
                : encoding.nan(mode.nanRule(), negative, 0);
    }

    private Exact value(long a) {
        return encoding.value(input(a));
    }

    private long input(long a) {
        return flushInputs ? encoding.flush(a) : a;
    }

    private BigDecimal decimal(long a) {
        Exact exact = value(a);
        BigDecimal base = exact.exponent() < 0 ? new BigDecimal("0.5") : BigDecimal.TWO;
        return new BigDecimal(exact.digits()).multiply(base.pow(Math.abs(exact.exponent())));
    }

    private static BigInteger whole(BigDecimal value, Rounding rounding) {
        RoundingMode mode = switch (rounding) {
            case NEAREST_EVEN -> RoundingMode.HALF_EVEN;
            case NEAREST_AWAY -> RoundingMode.HALF_UP;
            case TOWARD_ZERO -> RoundingMode.DOWN;
            case UP -> RoundingMode.CEILING;
            case DOWN -> RoundingMode.FLOOR;
        };
        return value.setScale(0, mode).toBigIntegerExact();
    }

    /** A NaN, or a signed zero, one or infinity, on which Java's arithmetic shows what kind of result to expect. */
    private double kind(long a) {
        if (encoding.isNan(a)) {
            return Double.NaN;
        }
        double size = encoding.isInfinite(a) ? Double.POSITIVE_INFINITY : Math.abs(value(a).signum());
        return encoding.isNegative(input(a)) ? -size : size;
    }

    private static boolean isRegular(double kind) {
        return Math.abs(kind) == 1;
    }

    private static boolean isNegative(double kind) {
        return Math.copySign(1, kind) < 0;
    }
}
