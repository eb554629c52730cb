package wavesim.gcn.lower.vector.math;

import wavesim.fp.FloatUnit;
import wavesim.ir.Primitive;

/** One part of C's {@code frexp}: the significand in [0.5, 1), or the exponent as a signed integer. */
public record Frexp(FloatUnit unit, boolean significand) implements Primitive {
    @Override
    public long apply(long a, long b, long c) {
        double x = unit.value(a);
        if (!Double.isFinite(x)) {
            return significand ? a : 0;
        }
        int exponent = x == 0 ? 0 : exponentOf(x) + 1;
        return significand ? unit.fromDouble(Math.scalb(x, -exponent)) : exponent;
    }

    private static int exponentOf(double x) {
        return Math.abs(x) < Double.MIN_NORMAL ? Math.getExponent(x * 0x1p64) - 64 : Math.getExponent(x);
    }
}
