package wavesim.gcn.lower.vector;

import static wavesim.ir.Type.S32;
import static wavesim.ir.Type.S64;

import wavesim.fp.FloatFormat;
import wavesim.fp.FloatMode;
import wavesim.fp.NanRule;
import wavesim.ir.Type;
import wavesim.ir.Val;

/** Tests and selections on floats of any width. They work on the bits, so they compile to vector instructions. */
final class Floats {
    private Floats() {}

    /** A constant of the same type as {@code x}. */
    static Val like(Val x, double value) {
        return x.builder().real(x.type(), value);
    }

    /** The bits, as a signed integer. */
    static Val bits(Val x) {
        return x.as(Type.integer(x.type().bits(), true));
    }

    /** The bits without the sign, as an integer that orders magnitudes. */
    static Val magnitude(Val x) {
        return x.abs().as(x.type().isWide() ? S64 : S32);
    }

    /** The biased exponent, as an {@code S32}. */
    static Val exponent(Val x) {
        return magnitude(x).shr(x.type().format().fractionBits()).as(S32);
    }

    static Val isNegative(Val x) {
        return bits(x).lt(0);
    }

    static Val isInfinite(Val x) {
        return magnitude(x).eq(x.type().format().infinity());
    }

    static Val isFinite(Val x) {
        return magnitude(x).lt(x.type().format().infinity());
    }

    /** Whether it is a zero, or a subnormal that the mode flushes. */
    static Val isZero(Val x) {
        return magnitude(x)
                .lt(x.builder().floatMode().flushInputs() ? x.type().format().minNormal() : 1);
    }

    static Val isSignalling(Val x) {
        return x.isNan().and(magnitude(x).lt(x.type().format().quietNan()));
    }

    /** Of a NaN. */
    static Val quiet(Val nan) {
        return nan.or(nan.type().format().quietBit());
    }

    /** The NaN of an invalid operation. */
    static Val invalid(Val like) {
        return like.of(like.type().format().nan(NanRule.PROPAGATE));
    }

    /** With a subnormal made a zero of its sign, if the mode flushes inputs or outputs. */
    static Val flushed(Val x) {
        FloatMode mode = x.builder().floatMode();
        FloatFormat format = x.type().format();
        return mode.flushInputs() || mode.flushOutputs()
                ? magnitude(x).lt(format.minNormal()).select(x.and(format.signMask()), x)
                : x;
    }

    /** Whether {@code a} is below {@code b}, with -0 below +0. Meaningless for a NaN. */
    static Val precedes(Val a, Val b) {
        return rank(a).lt(rank(b));
    }

    private static Val rank(Val x) {
        Val bits = bits(x);
        return bits.xor(bits.shr(x.type().bits() - 1).and(~x.type().format().signMask()));
    }
}
