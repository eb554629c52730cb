package wavesim.gcn.lower.vector.math;

import java.math.BigInteger;
import wavesim.fp.FloatUnit;
import wavesim.ir.Primitive;

/** {@code v_trig_preop_f64}: segment {@code b} of the bits of 2/π that matter for reducing the angle {@code a}. */
public record TwoOverPi(FloatUnit unit) implements Primitive {
    private static final int SEGMENT = Double.PRECISION;
    private static final int TABLE_BITS = 1201;

    /** From this biased exponent on, leading bits of 2/π only add whole turns. */
    private static final int SKIPPING_EXPONENT = 1077;

    /** From this biased exponent on, the result is scaled up to keep it normal. */
    private static final int SCALING_EXPONENT = 1968;

    private static final BigInteger TABLE = table();

    @Override
    public long apply(long a, long b, long c) {
        int exponent = (int) (a >>> (SEGMENT - 1)) & 0x7ff;
        int end = ((int) (b & 31) + 1) * SEGMENT + Math.max(exponent - SKIPPING_EXPONENT, 0);
        long segment = TABLE.shiftRight(TABLE_BITS - end).longValue() & ((1L << SEGMENT) - 1);
        return unit.scale(unit.fromInteger(segment, true), (exponent >= SCALING_EXPONENT ? 128 : 0) - end);
    }

    /** By Machin's formula, π/4 = 4 atan(1/5) - atan(1/239). */
    private static BigInteger table() {
        BigInteger one = BigInteger.ONE.shiftLeft(TABLE_BITS + Long.SIZE);
        BigInteger quarterPi = arccotangent(5, one).shiftLeft(2).subtract(arccotangent(239, one));
        return one.shiftLeft(TABLE_BITS - 1).divide(quarterPi);
    }

    private static BigInteger arccotangent(long x, BigInteger one) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger power = one.divide(BigInteger.valueOf(x));
        for (long n = 1; power.signum() != 0; n += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(n)));
            power = power.divide(BigInteger.valueOf(-x * x));
        }
        return sum;
    }
}
