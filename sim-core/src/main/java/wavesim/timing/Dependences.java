package wavesim.timing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import wavesim.ir.Instruction;

/**
 * Finds the registers that each instruction of a block has to look up in the scoreboard. It leaves out those that are
 * certain to be ready, and sees through folded instructions.
 */
final class Dependences {
    /** For registers that this block has met, the time from which they are certain to be ready. */
    private final Map<Integer, Integer> readyBy = new HashMap<>();

    /** For the results of folded instructions, the registers that they stand for. */
    private final Map<Integer, BitSet> sources = new HashMap<>();

    /** The least time since the start of the block. */
    private int time;

    void fold(Instruction instruction) {
        BitSet read = resolve(instruction.reads());
        for (int register : instruction.writes()) {
            sources.put(register, (BitSet) read.clone());
        }
    }

    /** The block's last instruction also waits for what is folded, because other blocks cannot see through that. */
    int[] awaitedBy(Instruction instruction, boolean last) {
        BitSet registers = resolve(instruction.reads());
        for (int register : instruction.writes()) {
            registers.set(register);
        }
        if (last) {
            for (BitSet folded : sources.values()) {
                registers.or(folded);
            }
        }
        int[] awaited = new int[registers.cardinality()];
        int count = 0;
        for (int register = registers.nextSetBit(0); register >= 0; register = registers.nextSetBit(register + 1)) {
            if (readyBy.getOrDefault(register, Integer.MAX_VALUE) > time) {
                awaited[count++] = register;
                readyBy.put(register, time);
            }
        }
        return Arrays.copyOf(awaited, count);
    }

    void issue(Instruction instruction, TimedStep step) {
        for (int register : instruction.writes()) {
            sources.remove(register);
            // Whatever stood for the old value is ready, since this instruction has waited for it.
            for (BitSet folded : sources.values()) {
                folded.clear(register);
            }
            if (step.written.length > 0) {
                readyBy.put(register, step.transfer == null ? time + step.latency : Integer.MAX_VALUE);
            }
        }
        time += step.issueCycles;
    }

    private BitSet resolve(int[] registers) {
        BitSet resolved = new BitSet();
        for (int register : registers) {
            BitSet folded = sources.get(register);
            if (folded == null) {
                resolved.set(register);
            } else {
                resolved.or(folded);
            }
        }
        return resolved;
    }
}
