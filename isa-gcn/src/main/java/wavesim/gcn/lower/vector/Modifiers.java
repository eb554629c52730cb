package wavesim.gcn.lower.vector;

import static wavesim.gcn.encoding.Modifier.OP_SEL_HI;
import static wavesim.gcn.encoding.Role.SRC1;
import static wavesim.gcn.encoding.Role.SRC2;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import wavesim.gcn.encoding.Family;
import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.encoding.Modifier;

/** The modifiers of one instruction. It remembers which were asked for, so that none can be set and go unheeded. */
final class Modifiers {
    private final MachineInstruction instruction;

    /** For each modifier, the bits that were asked for. */
    private final Map<Modifier, Integer> heeded = new EnumMap<>(Modifier.class);

    Modifiers(MachineInstruction instruction) {
        this.instruction = instruction;
    }

    int get(Modifier modifier) {
        ignore(modifier);
        return instruction.get(modifier);
    }

    boolean is(Modifier flag) {
        return get(flag) != 0;
    }

    boolean is(Modifier mask, int source) {
        ignore(mask, source);
        return instruction.is(mask, source);
    }

    /** Says that hardware gives these no effect here. */
    void ignore(Modifier... modifiers) {
        for (Modifier modifier : modifiers) {
            heeded.put(modifier, -1);
        }
    }

    void ignore(Modifier mask, int source) {
        heeded.put(mask, heeded.getOrDefault(mask, 0) | 1 << source);
    }

    /** A modifier that is set but was never asked for. */
    Optional<Modifier> unheeded() {
        for (Modifier modifier : Modifier.values()) {
            if ((changedBits(modifier) & ~heeded.getOrDefault(modifier, 0)) != 0) {
                return Optional.of(modifier);
            }
        }
        return Optional.empty();
    }

    /** Left alone, {@code op_sel_hi} has the bits of all sources set. */
    private int changedBits(Modifier modifier) {
        if (modifier != OP_SEL_HI) {
            return instruction.get(modifier) ^ modifier.neutral();
        }
        int sources = instruction.has(SRC2) ? 0b111 : instruction.has(SRC1) ? 0b11 : 0;
        boolean packed = instruction.opcode().family() == Family.VOP3P
                && instruction.opcode().accepts(OP_SEL_HI);
        return packed ? ~instruction.get(modifier) & sources : 0;
    }
}
