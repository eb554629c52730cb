package wavesim.gcn.hazard;

import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.encoding.Operand;
import wavesim.gcn.encoding.Role;

/** What a producer and a consumer must share for a rule to apply. */
public enum Link {
    ANY(""),
    /** Only the first source of a DPP instruction moves between lanes; LLVM pads for its other VGPRs too. */
    PERMUTED_OPERAND(" that permutes it");

    private final String description;

    Link(String description) {
        this.description = description;
    }

    /** Continues the description of the consumer. */
    public String description() {
        return description;
    }

    boolean joins(MachineInstruction producer, MachineInstruction consumer) {
        return switch (this) {
            case ANY -> true;
            case PERMUTED_OPERAND ->
                consumer.has(Role.SRC0)
                        && consumer.operand(Role.SRC0) instanceof Operand.Register source
                        && Writes.byValu(producer, source);
        };
    }
}
