package wavesim.gcn.hazard;

import wavesim.gcn.encoding.Form;
import wavesim.gcn.encoding.MachineInstruction;

/** The kinds of instruction that rules speak of. */
public enum InstructionClass {
    VALU_WRITES_EXEC("a VALU write of EXEC"),
    VALU_WRITES_VGPR("a VALU write of a VGPR"),
    DPP("a DPP instruction");

    private final String description;

    InstructionClass(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    boolean includes(MachineInstruction instruction) {
        return switch (this) {
            case VALU_WRITES_EXEC -> Writes.byValu(instruction, Writes.EXEC);
            case VALU_WRITES_VGPR -> Writes.byValu(instruction, Writes.ANY_VGPR);
            case DPP -> instruction.form() == Form.DPP;
        };
    }
}
