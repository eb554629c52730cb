package wavesim.jit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import wavesim.fp.FloatFormat;
import wavesim.fp.FloatMode;
import wavesim.fp.Rounding;
import wavesim.ir.FloatOp;
import wavesim.ir.IntOp;
import wavesim.ir.Primitive;

/**
 * The primitives that have an exact vector form, and that form. Floating-point forms may give any NaN: a chunk of lanes in
 * which one turns up is handed back to the scalar definitions.
 */
public final class VectorForms {
    /** Emits a primitive for one chunk of lanes. */
    @FunctionalInterface
    interface Emitter {
        Chunk.Value emit(Chunk chunk, Chunk.Value a, Chunk.Value b, Chunk.Value c);
    }

    /**
     * A vector form.
     *
     * @param calls roughly how many calls of the Vector API it makes
     * @param mayBailOut whether it can meet a NaN
     */
    record Form(int calls, boolean mayBailOut, Emitter emitter) {}

    /** A vector form on doubles: an operator of the Vector API, and how many operands it takes. */
    record WideForm(String operator, int arity) {}

    private static final int SIGN = Integer.MIN_VALUE;
    private static final int EXPONENT = 0x7f80_0000;

    private VectorForms() {}

    public static boolean covers(Primitive primitive, boolean onPairs) {
        return onPairs ? wide(primitive) != null : of(primitive) != null;
    }

    static @Nullable Form of(Primitive primitive) {
        if (primitive instanceof IntOp op) {
            return integer(op);
        }
        return primitive instanceof FloatOp op && op.unit().format() == FloatFormat.F32 ? single(op) : null;
    }

    static @Nullable WideForm wide(Primitive primitive) {
        if (!(primitive instanceof FloatOp op) || op.unit().format() != FloatFormat.F64) {
            return null;
        }
        FloatMode mode = op.unit().mode();
        if (mode.rounding() != Rounding.NEAREST_EVEN || mode.flushInputs() || mode.flushOutputs()) {
            return null;
        }
        return switch (op) {
            case FloatOp.Add _ -> new WideForm("ADD", 2);
            case FloatOp.Subtract _ -> new WideForm("SUB", 2);
            case FloatOp.Multiply _ -> new WideForm("MUL", 2);
            case FloatOp.Divide _ -> new WideForm("DIV", 2);
            case FloatOp.Fma _ -> new WideForm("FMA", 3);
            case FloatOp.SquareRoot _ -> new WideForm("SQRT", 1);
            default -> null;
        };
    }

    private static Form integer(IntOp op) {
        return switch (op) {
            case ADD, SUB, MUL, AND, OR, XOR -> binary(op.name());
            case MIN_SIGNED -> binary("MIN");
            case MAX_SIGNED -> binary("MAX");
            case MIN_UNSIGNED -> binary("UMIN");
            case MAX_UNSIGNED -> binary("UMAX");
            case SHIFT_LEFT -> shift("LSHL");
            case SHIFT_RIGHT_SIGNED -> shift("ASHR");
            case SHIFT_RIGHT_UNSIGNED -> shift("LSHR");
            case EQUAL -> comparison("EQ");
            case LESS_SIGNED -> comparison("LT");
            case LESS_UNSIGNED -> comparison("ULT");
            case BIT_COUNT -> unary("BIT_COUNT");
            case LEADING_ZEROS -> unary("LEADING_ZEROS_COUNT");
            case TRAILING_ZEROS -> unary("TRAILING_ZEROS_COUNT");
            case REVERSE -> unary("REVERSE");
            case SELECT -> new Form(2, false, Chunk::select);
            case MUL_HIGH_SIGNED -> new Form(14, false, (chunk, a, b, _) -> chunk.multiplyHigh(a, b, true));
            case MUL_HIGH_UNSIGNED -> new Form(14, false, (chunk, a, b, _) -> chunk.multiplyHigh(a, b, false));
        };
    }

    private static @Nullable Form single(FloatOp op) {
        FloatMode mode = op.unit().mode();
        boolean nearest = mode.rounding() == Rounding.NEAREST_EVEN;
        return switch (op) {
            case FloatOp.Add _ when nearest -> arithmetic("ADD", 2, mode);
            case FloatOp.Subtract _ when nearest -> arithmetic("SUB", 2, mode);
            case FloatOp.Multiply _ when nearest -> arithmetic("MUL", 2, mode);
            case FloatOp.Divide _ when nearest -> arithmetic("DIV", 2, mode);
            case FloatOp.Fma _ when nearest -> arithmetic("FMA", 3, mode);
            case FloatOp.SquareRoot _ when nearest -> arithmetic("SQRT", 1, mode);
            case FloatOp.Extreme extreme -> arithmetic(extreme.least() ? "MIN" : "MAX", 2, mode);
            case FloatOp.Less _ -> floatComparison("LT", mode);
            case FloatOp.LessOrEqual _ -> floatComparison("LE", mode);
            case FloatOp.Equal _ -> floatComparison("EQ", mode);
            case FloatOp.FromInteger from
            when nearest && from.signed() -> new Form(2, false, (chunk, a, _, _) -> chunk.toFloat(a));
            case FloatOp.ToInteger to
            when mode.rounding() == Rounding.TOWARD_ZERO && to.signed() && to.bits() == Integer.SIZE ->
                new Form(2, false, (chunk, a, _, _) -> chunk.toInteger(a));
            default -> null;
        };
    }

    private static Form unary(String operator) {
        return new Form(1, false, (chunk, a, _, _) -> chunk.onInts(operator, a));
    }

    private static Form binary(String operator) {
        return new Form(1, false, (chunk, a, b, _) -> chunk.onInts(operator, a, b));
    }

    private static Form shift(String operator) {
        return new Form(1, false, (chunk, a, count, _) -> chunk.shift(operator, a, count));
    }

    private static Form comparison(String operator) {
        return new Form(2, false, (chunk, a, b, _) -> chunk.compareInts(operator, a, b));
    }

    private static Form arithmetic(String operator, int arity, FloatMode mode) {
        int flushes = (mode.flushInputs() ? arity : 0) + (mode.flushOutputs() ? 1 : 0);
        return new Form(2 + 6 * flushes, true, (chunk, a, b, c) -> {
            Chunk.Value[] operands = Arrays.copyOf(new Chunk.Value[] {a, b, c}, arity);
            Arrays.setAll(operands, i -> flushedIf(mode.flushInputs(), chunk, operands[i]));
            return flushedIf(mode.flushOutputs(), chunk, chunk.onFloats(operator, operands));
        });
    }

    private static Form floatComparison(String operator, FloatMode mode) {
        boolean flush = mode.flushInputs();
        return new Form(
                flush ? 16 : 4,
                false,
                (chunk, a, b, _) ->
                        chunk.compareFloats(operator, flushedIf(flush, chunk, a), flushedIf(flush, chunk, b)));
    }

    private static Chunk.Value flushedIf(boolean flush, Chunk chunk, Chunk.Value value) {
        if (!flush) {
            return value;
        }
        Chunk.Value tiny =
                chunk.compareInts("EQ", chunk.onInts("AND", value, chunk.constant(EXPONENT)), chunk.constant(0));
        return chunk.select(tiny, chunk.onInts("AND", value, chunk.constant(SIGN)), value);
    }
}
