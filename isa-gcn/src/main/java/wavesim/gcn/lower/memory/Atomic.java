package wavesim.gcn.lower.memory;

import static wavesim.ir.Type.BF16;
import static wavesim.ir.Type.F16;
import static wavesim.ir.Type.F32;
import static wavesim.ir.Type.F64;
import static wavesim.ir.Type.U32;
import static wavesim.ir.Type.U64;

import java.util.Locale;
import wavesim.fp.FloatMode;
import wavesim.fp.FloatUnit;
import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.encoding.Role;
import wavesim.ir.Atomics;
import wavesim.ir.FloatOp;
import wavesim.ir.Primitive;
import wavesim.ir.Type;
import wavesim.ir.Val;

/**
 * An integer read-modify-write operation, in 32 and 64 bits. The buffer, flat and scalar encodings name it one way, and
 * the LDS instructions another.
 */
enum Atomic {
    SWAP("wrxchg", 'b'),
    CMPSWAP("cmpst", 'b'),
    ADD("add", 'u'),
    SUB("sub", 'u'),
    SMIN("min", 'i'),
    UMIN("min", 'u'),
    SMAX("max", 'i'),
    UMAX("max", 'u'),
    AND("and", 'b'),
    OR("or", 'b'),
    XOR("xor", 'b'),
    INC("inc", 'u'),
    DEC("dec", 'u');

    final String ldsName;
    final char ldsTypeLetter;

    Atomic(String ldsName, char ldsTypeLetter) {
        this.ldsName = ldsName;
        this.ldsTypeLetter = ldsTypeLetter;
    }

    /** Its operands are the data and, for a compare-and-swap, the expected value. */
    Primitive update(int bits) {
        return switch (this) {
            case SWAP -> Atomics.EXCHANGE;
            case CMPSWAP -> Atomics.COMPARE_EXCHANGE;
            case ADD -> Atomics.ADD;
            case SUB -> Atomics.SUBTRACT;
            case SMIN, UMIN -> Atomics.min(Type.integer(bits, this == SMIN));
            case SMAX, UMAX -> Atomics.max(Type.integer(bits, this == SMAX));
            case AND -> Atomics.AND;
            case OR -> Atomics.OR;
            case XOR -> Atomics.XOR;
            case INC -> Atomics.INCREMENT;
            case DEC -> Atomics.DECREMENT;
        };
    }

    /** The integer atomics of the buffer, flat and scalar encodings. */
    static void declareIntegers(Segment segment) {
        for (Atomic atomic : values()) {
            String name = atomic.name().toLowerCase(Locale.ROOT);
            define(segment, name, U32, atomic.update(Integer.SIZE));
            define(segment, name + "_x2", U64, atomic.update(Long.SIZE));
        }
    }

    /** The float atomics of the L2 cache, which ignore MODE and flush the denormals of f32 alone. */
    static void declareFloats(Segment segment) {
        var f64 = new FloatUnit(F64.format(), FloatMode.IEEE);
        define(segment, "add_f32", U32, new FloatOp.Add(new FloatUnit(F32.format(), FloatMode.IEEE.withFlush(true))));
        define(segment, "pk_add_f16", U32, new FloatAtomics.PackedAdd(new FloatUnit(F16.format(), FloatMode.IEEE)));
        define(segment, "pk_add_bf16", U32, new FloatAtomics.PackedAdd(new FloatUnit(BF16.format(), FloatMode.IEEE)));
        define(segment, "add_f64", U64, new FloatOp.Add(f64));
        define(segment, "min_f64", U64, new FloatAtomics.Extreme(f64, true));
        define(segment, "max_f64", U64, new FloatAtomics.Extreme(f64, false));
    }

    /** The expected value of a compare-and-swap follows the data. */
    private static void define(Segment segment, String name, Type type, Primitive update) {
        segment.access("atomic_" + name, (it, place) -> {
            Val data = it.read(Role.DATA, type);
            int dwords = type.bits() / Integer.SIZE;
            boolean compares = it.instruction().register(Role.DATA).dwords() > dwords;
            Val expected = compares ? it.block().read(it.register(Role.DATA, dwords), type) : data.of(0);
            Val old = place.update(update, data, expected);
            if (it.is(Modifier.GLC)) {
                it.write(Role.DST, old);
            }
        });
    }
}
