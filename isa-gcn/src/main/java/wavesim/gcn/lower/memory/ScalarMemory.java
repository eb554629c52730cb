package wavesim.gcn.lower.memory;

import static wavesim.gcn.encoding.Modifier.OFFSET;
import static wavesim.gcn.encoding.Role.BASE;
import static wavesim.gcn.encoding.Role.DST;
import static wavesim.gcn.encoding.Role.SOFFSET;
import static wavesim.ir.Type.U64;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import wavesim.gcn.lower.Declarations;
import wavesim.gcn.lower.Lowering;
import wavesim.ir.Counter;
import wavesim.ir.Space;
import wavesim.ir.Unit;
import wavesim.ir.Val;

/** Scalar memory instructions. They ignore the two low bits of each part of an address. */
final class ScalarMemory {
    private static final int DWORD_ALIGNED = ~3;

    /** The constant clock runs at 100 MHz. */
    private static final int NANOSECONDS_PER_TICK = 10;

    private ScalarMemory() {}

    static void declare(Declarations table) {
        Segment plain = segment(table, "s_", it -> pointer(it, it.readOrZero(SOFFSET)));
        Segment buffer = segment(table, "s_buffer_", ScalarMemory::buffer);
        for (Segment segment : List.of(plain, buffer)) {
            Transfers.declareDwords(segment, 1, 2, 4, 8, 16);
            Atomic.declareIntegers(segment);
        }
        Transfers.declareDwords(
                segment(
                        table,
                        "s_scratch_",
                        it -> pointer(it, it.readOrZero(SOFFSET).mul(64))),
                1,
                2,
                4);
        plain.define("memtime", it -> it.write(DST, it.block().clock(/* nanoseconds= */ false)));
        plain.define("memrealtime", it -> {
            Val nanoseconds = it.block().clock(/* nanoseconds= */ true);
            it.write(DST, nanoseconds.div(nanoseconds.of(NANOSECONDS_PER_TICK)));
        });
        plain.cacheControl("dcache_inv", "dcache_inv_vol", "dcache_wb", "dcache_wb_vol");
        plain.cacheControl("dcache_discard", "dcache_discard_x2", "atc_probe", "atc_probe_buffer");
    }

    private static Segment segment(Declarations table, String prefix, Function<Lowering, Place> addressing) {
        return new Segment(table, prefix, Unit.SCALAR_MEMORY, Set.of(Counter.LDS_AND_SCALAR), addressing);
    }

    private static Place pointer(Lowering it, Val offset) {
        Val address = it.read(BASE, U64).and(DWORD_ALIGNED).add(offset.and(DWORD_ALIGNED));
        return new Pointer(it, Space.GLOBAL, address, it.get(OFFSET) & DWORD_ALIGNED, true);
    }

    /** The stride only scales the size. */
    private static Place buffer(Lowering it) {
        Descriptor descriptor = Descriptor.of(it);
        Val offset = it.readOrZero(SOFFSET).as(U64).add(it.get(OFFSET)).and(DWORD_ALIGNED);
        Val size = descriptor.records().mulWide(descriptor.stride().max(1));
        var start = new Pointer(
                it, Space.GLOBAL, descriptor.base().and(DWORD_ALIGNED).add(offset), 0, true);
        return new CheckedPlace(
                start,
                bytes -> offset.lt(size).and(offset.add(bytes).le(size)),
                it.block().u32(Integer.BYTES));
    }
}
