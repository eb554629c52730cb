package wavesim.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wavesim.fp.FloatFormat;

/** The type of a {@link Val}. Below 32 bits a value is kept extended to a word; a true boolean is all ones. */
public enum Type {
    BOOL(1, true, null),
    U8(8, false, null),
    S8(8, true, null),
    U16(16, false, null),
    S16(16, true, null),
    U32(32, false, null),
    S32(32, true, null),
    U64(64, false, null),
    S64(64, true, null),
    F16(16, false, FloatFormat.F16),
    BF16(16, false, FloatFormat.BF16),
    F32(32, false, FloatFormat.F32),
    F64(64, false, FloatFormat.F64);

    private final int bits;
    private final boolean signed;
    private final @Nullable FloatFormat format;

    Type(int bits, boolean signed, @Nullable FloatFormat format) {
        this.bits = bits;
        this.signed = signed;
        this.format = format;
    }

    public static Type integer(int bits, boolean signed) {
        return switch (bits) {
            case 8 -> signed ? S8 : U8;
            case 16 -> signed ? S16 : U16;
            case 32 -> signed ? S32 : U32;
            case 64 -> signed ? S64 : U64;
            default -> throw new IllegalArgumentException("no integer type of " + bits + " bits");
        };
    }

    public int bits() {
        return bits;
    }

    /** Whether widening copies the top bit. */
    public boolean isSigned() {
        return signed;
    }

    public boolean isFloat() {
        return format != null;
    }

    /** Whether a value takes two words. */
    public boolean isWide() {
        return bits == Long.SIZE;
    }

    public FloatFormat format() {
        return Objects.requireNonNull(format, "not a floating-point type");
    }
}
