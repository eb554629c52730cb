package wavesim.fp;

/**
 * The settings that decide the bits of a floating-point result.
 *
 * @param flushInputs whether a subnormal operand counts as a zero of its sign
 * @param flushOutputs whether a result that is subnormal after rounding becomes a zero of its sign
 */
public record FloatMode(Rounding rounding, boolean flushInputs, boolean flushOutputs, NanRule nanRule) {
    public static final FloatMode IEEE = new FloatMode(Rounding.NEAREST_EVEN, false, false, NanRule.PROPAGATE);

    public FloatMode withRounding(Rounding rounding) {
        return new FloatMode(rounding, flushInputs, flushOutputs, nanRule);
    }

    public FloatMode withFlush(boolean flush) {
        return new FloatMode(rounding, flush, flush, nanRule);
    }
}
