package wavesim.gcn.lower.memory;

import static wavesim.gcn.encoding.Role.DATA;
import static wavesim.gcn.encoding.Role.DST;
import static wavesim.ir.Type.S16;
import static wavesim.ir.Type.S8;
import static wavesim.ir.Type.U16;
import static wavesim.ir.Type.U32;
import static wavesim.ir.Type.U8;

import java.util.List;
import java.util.function.BiConsumer;
import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.lower.Lowering;
import wavesim.gcn.target.Feature;
import wavesim.gcn.target.Target;
import wavesim.ir.Access;
import wavesim.ir.Register;
import wavesim.ir.Space;
import wavesim.ir.SystemValue;
import wavesim.ir.Type;
import wavesim.ir.Val;

/** Plain loads and stores, between a {@link Place} and registers or LDS. */
final class Transfers {
    /** Where 16 bits lie in a VGPR. */
    static final int LOW_HALF = 0;

    static final int HIGH_HALF = 16;

    private Transfers() {}

    /** The loads and stores that buffer, flat, global and scratch instructions have in common. */
    static void declare(Segment segment) {
        segment.access("load_ubyte", load(U8));
        segment.access("load_sbyte", load(S8));
        segment.access("load_ushort", load(U16));
        segment.access("load_sshort", load(S16));
        segment.access("load_ubyte_d16", loadHalf(U8, LOW_HALF));
        segment.access("load_ubyte_d16_hi", loadHalf(U8, HIGH_HALF));
        segment.access("load_sbyte_d16", loadHalf(S8, LOW_HALF));
        segment.access("load_sbyte_d16_hi", loadHalf(S8, HIGH_HALF));
        segment.access("load_short_d16", loadHalf(U16, LOW_HALF));
        segment.access("load_short_d16_hi", loadHalf(U16, HIGH_HALF));
        segment.access("store_byte", store(U8, LOW_HALF));
        segment.access("store_byte_d16_hi", store(U8, HIGH_HALF));
        segment.access("store_short", store(U16, LOW_HALF));
        segment.access("store_short_d16_hi", store(U16, HIGH_HALF));
        declareDwords(segment, 1, 2, 3, 4);
    }

    /** {@code load_dword} and {@code store_dword}, and their multiples. */
    static void declareDwords(Segment segment, int... counts) {
        for (int dwords : counts) {
            String suffix = dwords == 1 ? "dword" : "dwordx" + dwords;
            segment.access("load_" + suffix, loadDwords(dwords));
            segment.access("store_" + suffix, Transfers::storeDwords);
        }
    }

    /** Extends one or two bytes by the sign of their type. */
    static BiConsumer<Lowering, Place> load(Type type) {
        return (it, place) -> deliver(it, List.of(loadNarrow(place, type)));
    }

    static BiConsumer<Lowering, Place> loadDwords(int dwords) {
        return (it, place) -> deliver(it, place.load(dwords * Integer.BYTES));
    }

    static BiConsumer<Lowering, Place> loadHalf(Type type, int half) {
        return (it, place) -> writeHalf(it, 0, half, loadNarrow(place, type));
    }

    static BiConsumer<Lowering, Place> store(Type type, int half) {
        return (it, place) ->
                place.store(type.bits() / Byte.SIZE, List.of(it.read(DATA, U32).extract(half, type)));
    }

    static void storeDwords(Lowering it, Place place) {
        List<Val> words = it.readWords(DATA);
        place.store(words.size() * Integer.BYTES, words);
    }

    /** Writes half of one of the result's registers. The other half is kept, unless the registers have ECC. */
    static void writeHalf(Lowering it, int dword, int half, Val value) {
        Register register = it.register(DST, dword);
        boolean clears =
                it.target().sramecc() == Target.Setting.ON || it.target().sramecc() == Target.Setting.ANY;
        Val old = clears ? it.block().u32(0) : it.block().read(register, U32);
        it.block().write(register, old.insert(half, value.as(U16)));
    }

    /** Writes loaded words to the destination, or to LDS. */
    static void deliver(Lowering it, List<Val> words) {
        if (it.is(Modifier.LDS)) {
            Access access = ldsAccess(it, words.size());
            it.block().memory().store(access, ldsAddress(it, words.size()), words);
        } else {
            it.writeWords(DST, words);
        }
    }

    static void storeFromLds(Lowering it, Place place) {
        place.store(Integer.BYTES, it.block().memory().load(ldsAccess(it, 1), ldsAddress(it, 1)));
    }

    private static Val loadNarrow(Place place, Type type) {
        Val word = place.load(type.bits() / Byte.SIZE).getFirst();
        return type.isSigned() ? word.as(type) : word;
    }

    /** The instruction's offset applies to LDS as well as to memory. */
    private static Access ldsAccess(Lowering it, int dwords) {
        return Access.of(Space.SHARED, dwords * Integer.BYTES)
                .at(it.get(Modifier.OFFSET))
                .aligned(Integer.BYTES);
    }

    /** From M0 on, each lane has one dword, or four if it needs more. */
    private static Val ldsAddress(Lowering it, int dwords) {
        Val base = it.m0().and(it.target().has(Feature.LDS_160K) ? 0x3_ffff : 0xffff);
        return it.block().system(SystemValue.LANE).mul(dwords == 1 ? 4 : 16).add(base);
    }
}
