package wavesim.gcn.lower.memory;

import static wavesim.gcn.encoding.Modifier.OFFSET;
import static wavesim.gcn.encoding.Role.ADDR;
import static wavesim.gcn.encoding.Role.BASE;
import static wavesim.ir.Type.U32;
import static wavesim.ir.Type.U64;

import java.util.EnumSet;
import java.util.Set;
import wavesim.gcn.lower.Declarations;
import wavesim.gcn.lower.Lowering;
import wavesim.ir.Counter;
import wavesim.ir.Space;
import wavesim.ir.Unit;
import wavesim.ir.Val;

/** Flat, global and scratch instructions. */
final class FlatMemory {
    private static final Set<Counter> VMCNT = Set.of(Counter.VECTOR_MEMORY);

    private FlatMemory() {}

    /** A flat instruction goes to LDS and to memory alike, and counts on both counters. */
    static void declareFlat(Declarations table) {
        declareWithAtomics(
                new Segment(table, "flat_", Unit.VECTOR_MEMORY, EnumSet.allOf(Counter.class), FlatMemory::flat));
    }

    static void declareGlobal(Declarations table) {
        declareWithAtomics(new Segment(table, "global_", Unit.VECTOR_MEMORY, VMCNT, FlatMemory::global));
    }

    static void declareScratch(Declarations table) {
        Transfers.declare(new Segment(table, "scratch_", Unit.VECTOR_MEMORY, VMCNT, FlatMemory::scratch));
    }

    private static void declareWithAtomics(Segment segment) {
        Transfers.declare(segment);
        Atomic.declareIntegers(segment);
        Atomic.declareFloats(segment);
    }

    private static Place flat(Lowering it) {
        return Pointer.of(it, Space.GENERIC, it.read(ADDR, U64), it.get(OFFSET));
    }

    /** With a scalar base, the VGPR is an unsigned 32-bit offset. */
    private static Place global(Lowering it) {
        Val address = it.has(BASE) ? it.read(BASE, U64).add(it.read(ADDR, U32)) : it.read(ADDR, U64);
        return Pointer.of(it, Space.GLOBAL, address, it.get(OFFSET));
    }

    private static Place scratch(Lowering it) {
        return Pointer.of(it, Space.PRIVATE, it.readOrZero(ADDR).add(it.readOrZero(BASE)), it.get(OFFSET));
    }
}
