package wavesim.gcn.lower.vector.math;

import wavesim.fp.FloatUnit;
import wavesim.ir.Primitive;

/**
 * {@code a * b + c}, rounded once after undoing the scaling of {@code v_div_scale}. The estimate {@code c} of the
 * quotient shows which way: a large one was scaled down, and a small one up.
 */
public record ScaledFma(FloatUnit unit, int exponent) implements Primitive {
    @Override
    public long apply(long a, long b, long c) {
        // Lanes that need no scaling arrive as zeros, which spares them the software arithmetic.
        if ((a | b | c) == 0) {
            return 0;
        }
        return unit.fmaScaled(a, b, c, Math.abs(unit.value(c)) >= 2 ? exponent : -exponent);
    }
}
