package wavesim.ptx.syntax;

import java.util.OptionalLong;
import wavesim.fp.FloatFormat;
import wavesim.fp.FloatMode;
import wavesim.fp.FloatUnit;

/** The value of a constant expression. */
public record Constant(Kind kind, long bits) implements Operand {
    /** The types of constant. */
    public enum Kind {
        SIGNED,
        UNSIGNED,
        /** A {@code 0f} literal. */
        SINGLE,
        DOUBLE
    }

    static Constant of(boolean truth) {
        return new Constant(Kind.SIGNED, truth ? 1 : 0);
    }

    static Constant of(double value) {
        return new Constant(Kind.DOUBLE, FloatFormat.F64.fromDouble(value));
    }

    public boolean isInteger() {
        return kind == Kind.SIGNED || kind == Kind.UNSIGNED;
    }

    /** Its bits as a value of a type, if it can be one. */
    public OptionalLong as(DataType type) {
        if (isInteger()) {
            return type.element().isFloat() ? OptionalLong.empty() : OptionalLong.of(bits);
        }
        boolean untyped = type.kind() == DataType.Kind.BITS;
        if (type == DataType.F32 || (untyped && type.bits() == Float.SIZE)) {
            return OptionalLong.of(in(FloatFormat.F32));
        }
        boolean isDouble = type == DataType.F64 || (untyped && type.bits() == Double.SIZE);
        return isDouble ? OptionalLong.of(in(FloatFormat.F64)) : OptionalLong.empty();
    }

    FloatFormat format() {
        return kind == Kind.SINGLE ? FloatFormat.F32 : FloatFormat.F64;
    }

    private long in(FloatFormat wanted) {
        return wanted == format() ? bits : new FloatUnit(wanted, FloatMode.IEEE).convert(format(), bits);
    }
}
