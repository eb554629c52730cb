package wavesim.gcn.lower.scalar;

import static wavesim.ir.Type.U32;
import static wavesim.ir.Type.U64;

import wavesim.gcn.encoding.Role;
import wavesim.gcn.lower.Lowering;
import wavesim.gcn.lower.Registers;
import wavesim.ir.Val;

/**
 * Fork and join. The path that waits is pushed on a stack in the first SGPRs, four to an entry: its mask, then its address.
 * MODE holds the stack pointer.
 */
final class BranchStack {
    private static final int POINTER_SHIFT = 29;
    private static final int ENTRIES = 8;
    private static final int ENTRY_DWORDS = 4;

    private BranchStack() {}

    /** Lanes whose bit is set in the first source go to the target. The smaller part runs first. */
    static void fork(Lowering it, Val target) {
        Val pass = it.exec().and(it.read(Role.SRC0, U64));
        Val fail = it.exec().xor(pass);
        Val diverges = pass.ne(0).and(fail.ne(0));
        Val taken = diverges.select(pass.bitCount().le(fail.bitCount()), fail.eq(0));
        Val next = target.of(it.flow().nextAddress());
        Val pointer = pointer(it);
        for (int entry = 0; entry < entries(it); entry++) {
            int first = entry * ENTRY_DWORDS;
            it.block().when(diverges.and(pointer.eq(entry)), () -> {
                it.block().write(Registers.scalar(first), taken.select(fail, pass));
                it.block().write(Registers.scalar(first + 2), taken.select(next, target));
            });
        }
        it.setExec(taken.select(pass, fail));
        setPointer(it, diverges.select(pointer.add(1), pointer));
        it.flow().jump(taken.select(target, next));
    }

    /** Runs the waiting path, unless the stack pointer is back at the value in the first source. */
    static void join(Lowering it) {
        Val pointer = pointer(it);
        Val pops = pointer.ne(it.read(Role.SRC0, U32));
        Val mask = it.exec();
        Val target = it.block().constant(U64, it.flow().nextAddress());
        for (int entry = 0; entry < entries(it); entry++) {
            Val isTop = pops.and(pointer.eq(entry + 1));
            mask = isTop.select(it.block().read(Registers.scalar(entry * ENTRY_DWORDS), U64), mask);
            target = isTop.select(it.block().read(Registers.scalar(entry * ENTRY_DWORDS + 2), U64), target);
        }
        it.setExec(mask);
        setPointer(it, pops.select(pointer.sub(1), pointer));
        it.flow().jump(target);
    }

    private static int entries(Lowering it) {
        return Math.min(ENTRIES, it.kernel().descriptor().sgprs() / ENTRY_DWORDS);
    }

    private static Val pointer(Lowering it) {
        return it.flow().readMode().shr(POINTER_SHIFT);
    }

    private static void setPointer(Lowering it, Val pointer) {
        it.flow().writeMode(-1 << POINTER_SHIFT, pointer.shl(POINTER_SHIFT));
    }
}
