package wavesim.gcn.lower;

import java.util.List;
import wavesim.fp.FloatMode;
import wavesim.fp.NanRule;
import wavesim.fp.Rounding;
import wavesim.ir.Type;

/** The bits of the MODE register that change what instructions do. They are known while lowering. */
public record Mode(int bits) {
    public static final int DX10_CLAMP = 1 << 8;
    public static final int IEEE = 1 << 9;
    public static final int FP16_OVERFLOW = 1 << 23;
    public static final int GPR_INDEXING = 1 << 27;
    public static final int VSKIP = 1 << 28;

    private static final int FLOAT_MODES = 0xff;
    static final int SIGNIFICANT = FLOAT_MODES | DX10_CLAMP | IEEE | FP16_OVERFLOW | GPR_INDEXING | VSKIP;

    private static final List<Rounding> ROUNDINGS =
            List.of(Rounding.NEAREST_EVEN, Rounding.UP, Rounding.DOWN, Rounding.TOWARD_ZERO);

    public Mode {
        bits &= SIGNIFICANT;
    }

    /** Rounding and denormal handling: f16 and f64 share one setting, and all other types take that of f32. */
    public FloatMode floatMode(Type type) {
        int settings = type == Type.F16 || type == Type.F64 ? bits >> 2 : bits;
        boolean keepsInputs = (settings & 0x10) != 0;
        boolean keepsOutputs = (settings & 0x20) != 0;
        return new FloatMode(ROUNDINGS.get(settings & 3), !keepsInputs, !keepsOutputs, NanRule.PROPAGATE);
    }

    /** Whether clamping turns a NaN into 0. */
    public boolean dx10Clamp() {
        return (bits & DX10_CLAMP) != 0;
    }

    /** Whether signalling NaNs are quieted and propagated as IEEE 754-2008 says. */
    public boolean ieee() {
        return (bits & IEEE) != 0;
    }

    /** Whether an f16 result that overflows becomes the largest finite value. */
    public boolean fp16Overflow() {
        return (bits & FP16_OVERFLOW) != 0;
    }

    /** Whether M0 offsets the VGPR operands of VALU instructions. */
    public boolean gprIndexing() {
        return (bits & GPR_INDEXING) != 0;
    }

    /** Whether vector instructions are skipped. */
    public boolean skipsVectors() {
        return (bits & VSKIP) != 0;
    }
}
