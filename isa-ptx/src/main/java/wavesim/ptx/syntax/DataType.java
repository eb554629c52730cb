package wavesim.ptx.syntax;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wavesim.ir.Type;

/** A type of a variable or an instruction. */
public enum DataType {
    PRED(Kind.PREDICATE, Type.BOOL, 1),
    B8(Kind.BITS, Type.U8, 1),
    B16(Kind.BITS, Type.U16, 1),
    B32(Kind.BITS, Type.U32, 1),
    B64(Kind.BITS, Type.U64, 1),
    B128(Kind.BITS, Type.U64, 2),
    U8(Kind.INTEGER, Type.U8, 1),
    U16(Kind.INTEGER, Type.U16, 1),
    U32(Kind.INTEGER, Type.U32, 1),
    U64(Kind.INTEGER, Type.U64, 1),
    S8(Kind.INTEGER, Type.S8, 1),
    S16(Kind.INTEGER, Type.S16, 1),
    S32(Kind.INTEGER, Type.S32, 1),
    S64(Kind.INTEGER, Type.S64, 1),
    F16(Kind.FLOAT, Type.F16, 1),
    F32(Kind.FLOAT, Type.F32, 1),
    F64(Kind.FLOAT, Type.F64, 1),
    F16X2(Kind.FLOAT, Type.F16, 2),
    BF16(Kind.FORMAT, Type.BF16, 1),
    BF16X2(Kind.FORMAT, Type.BF16, 2),
    TF32(Kind.FORMAT, Type.F32, 1),
    U16X2(Kind.FORMAT, Type.U16, 2),
    S16X2(Kind.FORMAT, Type.S16, 2),
    E4M3X2(Kind.FORMAT, Type.U8, 2),
    E5M2X2(Kind.FORMAT, Type.U8, 2),
    TEXREF(Kind.OPAQUE, Type.U64, 1),
    SAMPLERREF(Kind.OPAQUE, Type.U64, 1),
    SURFREF(Kind.OPAQUE, Type.U64, 1);

    /** What decides which registers an instruction of a type accepts. */
    public enum Kind {
        PREDICATE,
        BITS,
        INTEGER,
        FLOAT,
        /** Only instructions have it; its values live in bit-size registers. */
        FORMAT,
        OPAQUE
    }

    private static final Map<String, DataType> BY_NAME = new HashMap<>();

    static {
        for (DataType type : values()) {
            BY_NAME.put(type.toString(), type);
        }
    }

    private final Kind kind;
    private final Type element;
    private final int elements;

    DataType(Kind kind, Type element, int elements) {
        this.kind = kind;
        this.element = element;
        this.elements = elements;
    }

    /** The type with this spelling, dot included. */
    public static @Nullable DataType named(String name) {
        return BY_NAME.get(name);
    }

    public static DataType ofBits(int bits) {
        return valueOf("B" + bits);
    }

    public Kind kind() {
        return kind;
    }

    /** The type of each of the values that are packed into one of this type. */
    public Type element() {
        return element;
    }

    public int elements() {
        return elements;
    }

    /** The type that holds a whole value; {@code .b128} has none. */
    public Type whole() {
        return elements == 1 ? element : Type.integer(bits(), false);
    }

    public int bits() {
        return element.bits() * elements;
    }

    public int bytes() {
        return Math.ceilDiv(bits(), Byte.SIZE);
    }

    public int words() {
        return Math.ceilDiv(bits(), Integer.SIZE);
    }

    /** The integer type of twice the width. */
    public DataType doubled() {
        return valueOf(name().substring(0, 1) + 2 * bits());
    }

    @Override
    public String toString() {
        return "." + name().toLowerCase(Locale.ROOT);
    }
}
