package wavesim.gcn.lower.vector;

import static wavesim.gcn.encoding.Modifier.CLAMP;
import static wavesim.gcn.encoding.Modifier.NEG_HI;
import static wavesim.gcn.encoding.Modifier.NEG_LO;
import static wavesim.gcn.encoding.Modifier.OP_SEL;
import static wavesim.gcn.encoding.Modifier.OP_SEL_HI;
import static wavesim.gcn.lower.vector.Table.name;
import static wavesim.ir.Type.BF16;
import static wavesim.ir.Type.F16;
import static wavesim.ir.Type.F32;
import static wavesim.ir.Type.S32;
import static wavesim.ir.Type.S64;
import static wavesim.ir.Type.U32;

import java.util.List;
import wavesim.fp.FloatMode;
import wavesim.gcn.target.Feature;
import wavesim.ir.Type;
import wavesim.ir.Unit;
import wavesim.ir.Val;

/** Multiply-adds on mixed f16 and f32 sources, and dot products of packed elements. */
final class MixedInstructions {
    private MixedInstructions() {}

    static void declare(Table t) {
        mix(t, "v_fma_mix", (a, b, c) -> a.fma(b, c));
        mix(t, "v_mad_mix", MixedInstructions::unfused);
        for (Type sum : List.of(S32, U32)) {
            String letter = sum.isSigned() ? "_i" : "_u";
            t.define(name("dot2", sum) + letter + 16, Unit.INT, v -> integerDot(v, sum, 16));
            t.define(name("dot4", sum) + letter + 8, Unit.INT, v -> integerDot(v, sum, 8));
            t.define(name("dot8", sum) + letter + 4, Unit.INT, v -> integerDot(v, sum, 4));
        }
        t.alias("v_dot2_i32_i16", "v_dot2c_i32_i16");
        t.alias("v_dot4_i32_i8", "v_dot4c_i32_i8");
        t.alias("v_dot8_i32_i4", "v_dot8c_i32_i4");
        for (Type half : List.of(F16, BF16)) {
            t.define(name("dot2", F32, half), Unit.F16, v -> floatDot(v, half))
                    .approximate()
                    .also(name("dot2c", F32, half));
        }
        t.define("v_pk_mov_b32", Unit.INT, v -> v.result(Packing.pair(v.half(0, false, U32), v.half(1, false, U32))))
                .ignoring(OP_SEL_HI);
    }

    private static void mix(Table t, String stem, Table.Ternary mad) {
        t.define(stem + "_f32", Unit.F32, v -> v.result(v.floats().modified(mix(v, mad))));
        t.define(stem + "lo_f16", Unit.F32, v -> v.resultInto(0, mixToHalf(v, mad)));
        t.define(stem + "hi_f16", Unit.F32, v -> v.resultInto(Short.SIZE, mixToHalf(v, mad)));
    }

    private static Val mix(Operands v, Table.Ternary mad) {
        Val a = mixedSource(v, 0);
        Val b = mixedSource(v, 1);
        Val c = mixedSource(v, 2);
        return v.floats().compute(F32, F32, () -> mad.apply(a, b, c));
    }

    /** Rounds twice: to f32, then to f16. */
    private static Val mixToHalf(Operands v, Table.Ternary mad) {
        return v.floats().modified(v.floats().convert(mix(v, mad), F16));
    }

    private static Val mixedSource(Operands v, int source) {
        if (v.modifiers().is(OP_SEL_HI, source)) {
            return v.floats().convert(v.source(source, F16), F32);
        }
        v.modifiers().ignore(OP_SEL, source);
        return v.source(source, F32);
    }

    /** Like {@code v_mad_f32}, it flushes subnormals whatever the mode. */
    private static Val unfused(Val a, Val b, Val c) {
        a.builder().setFloatMode(a.builder().floatMode().withFlush(true));
        return a.mul(b).add(c);
    }

    private static void integerDot(Operands v, Type type, int bits) {
        boolean clamps = v.modifiers().is(CLAMP);
        Val sum = v.source(2, type).as(clamps ? S64 : type);
        for (int i = 0; i < Integer.SIZE / bits; i++) {
            sum = sum.add(factor(v, 0, i, type, bits).mul(factor(v, 1, i, type, bits)));
        }
        v.result(clamps ? Packing.saturate(sum, type) : sum);
    }

    private static Val factor(Operands v, int source, int index, Type type, int bits) {
        if (bits == Short.SIZE) {
            return v.half(source, index == 1, Type.integer(bits, type.isSigned()))
                    .as(type);
        }
        return v.source(source, type).shl(Integer.SIZE - (index + 1) * bits).shr(Integer.SIZE - bits);
    }

    /** Ignores the rounding and denormal modes. How hardware rounds between the terms is not documented. */
    private static void floatDot(Operands v, Type half) {
        Val sum = v.source(2, F32);
        if (v.modifiers().is(NEG_LO, 2)) {
            // Compilers set both bits to negate the addend.
            v.modifiers().ignore(NEG_HI, 2);
            sum = sum.neg();
        }
        v.builder().setFloatMode(FloatMode.IEEE.withFlush(v.has(Feature.NARROW_PRODUCTS_FLUSH)));
        for (boolean high : List.of(false, true)) {
            sum = v.half(0, high, half).convert(F32).fma(v.half(1, high, half).convert(F32), sum);
        }
        v.result(v.floats().modified(sum));
    }
}
