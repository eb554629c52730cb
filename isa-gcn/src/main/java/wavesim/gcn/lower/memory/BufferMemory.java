package wavesim.gcn.lower.memory;

import static wavesim.gcn.encoding.Modifier.IDXEN;
import static wavesim.gcn.encoding.Modifier.OFFEN;
import static wavesim.gcn.encoding.Role.ADDR;
import static wavesim.ir.Type.U32;

import java.util.Set;
import java.util.function.IntFunction;
import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.encoding.Role;
import wavesim.gcn.lower.Declarations;
import wavesim.gcn.lower.Lowering;
import wavesim.ir.Counter;
import wavesim.ir.Space;
import wavesim.ir.SystemValue;
import wavesim.ir.Unit;
import wavesim.ir.Val;

/** Vector buffer instructions, and how they address a buffer. */
final class BufferMemory {
    private BufferMemory() {}

    static void declareUntyped(Declarations table) {
        Segment segment = segment(table, "buffer_");
        Transfers.declare(segment);
        Atomic.declareIntegers(segment);
        Atomic.declareFloats(segment);
        FormattedTransfers.declare(segment, FormattedTransfers::formatOfDescriptor);
        segment.access("store_lds_dword", Transfers::storeFromLds);
        segment.cacheControl("wbinvl1", "wbinvl1_vol", "wbl2", "invl2", "inv");
    }

    static void declareTyped(Declarations table) {
        FormattedTransfers.declare(segment(table, "tbuffer_"), FormattedTransfers::formatOfInstruction);
    }

    private static Segment segment(Declarations table, String prefix) {
        return new Segment(table, prefix, Unit.VECTOR_MEMORY, Set.of(Counter.VECTOR_MEMORY), it -> locate(it, false));
    }

    /**
     * The descriptor is known only at run time, so one formula serves all buffers: a linear buffer is a swizzled one that
     * interleaves a single record.
     *
     * @param formatted whether the instruction converts; for the others, a buffer that adds the lane has a longer stride
     */
    static CheckedPlace locate(Lowering it, boolean formatted) {
        Descriptor descriptor = Descriptor.of(it);
        Val zero = it.block().u32(0);
        Val lane = descriptor.addsLane().select(it.block().system(SystemValue.LANE), zero);
        Val index = it.is(IDXEN) ? lane.add(it.read(ADDR, U32)) : lane;
        Val offset = (it.is(OFFEN) ? it.block().read(it.register(ADDR, it.is(IDXEN) ? 1 : 0), U32) : zero)
                .add(it.get(Modifier.OFFSET));
        Val scalarOffset = it.read(Role.SOFFSET, U32);
        Val longStride = formatted
                ? zero
                : descriptor.addsLane().select(descriptor.dataFormat().shl(14), zero);
        Val stride = descriptor.stride().or(longStride);

        Val interleaveLog = descriptor.swizzles().select(descriptor.indexStrideLog(), zero);
        Val inGroup = zero.of(1).shl(interleaveLog).sub(1);
        Val group = index.and(inGroup.not());
        Val inRecords =
                offset.add(offset.and(~3).mul(inGroup)).add(index.and(inGroup).shl(2));
        Val base = descriptor.base().add(scalarOffset);
        Val address = it.is(IDXEN)
                ? base.add(group.mulWide(stride)).add(inRecords)
                : base.add(group.mul(stride).add(inRecords));

        return new CheckedPlace(
                Pointer.of(it, Space.GLOBAL, address, 0),
                rangeCheck(it, descriptor, index, offset, scalarOffset),
                zero.of(Integer.BYTES).shl(interleaveLog));
    }

    /**
     * A structured buffer checks the index, a private one nothing, and a raw one the last byte, scalar offset included. A
     * buffer with no data format is unbound.
     */
    private static IntFunction<Val> rangeCheck(
            Lowering it, Descriptor descriptor, Val index, Val offset, Val scalarOffset) {
        Val bound = descriptor.addsLane().or(descriptor.dataFormat().ne(0));
        Val records = bound.select(descriptor.records(), offset.of(0));
        Val room = saturatingSubtract(records, scalarOffset);
        return bytes -> {
            Val fits = offset.lt(saturatingSubtract(room, room.of(bytes - 1)));
            return it.is(IDXEN)
                    ? descriptor.stride().eq(0).select(fits, index.lt(records))
                    : fits.or(descriptor.addsLane());
        };
    }

    private static Val saturatingSubtract(Val a, Val b) {
        return a.lt(b).select(a.of(0), a.sub(b));
    }
}
