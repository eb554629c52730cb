package wavesim.gcn.hazard;

import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.encoding.Operand;
import wavesim.gcn.encoding.Operand.Bank;
import wavesim.gcn.encoding.Role;

/** The registers that a vector ALU instruction writes. */
final class Writes {
    static final Operand.Register EXEC = new Operand.Register(Bank.SGPR, Operand.Register.EXEC, 2);
    static final Operand.Register ANY_VGPR = new Operand.Register(Bank.VGPR, 0, 256);

    private Writes() {}

    /** Whether the instruction is of the vector ALU and writes any of these registers. */
    static boolean byValu(MachineInstruction instruction, Operand.Register registers) {
        if (!instruction.opcode().family().isVectorAlu()) {
            return false;
        }
        String name = instruction.opcode().name();
        return overlaps(instruction, Role.DST, registers)
                || overlaps(instruction, Role.CARRY_OUT, registers)
                || (name.endsWith("_swap_b32") && overlaps(instruction, Role.SRC0, registers))
                || (name.startsWith("v_cmpx_") && overlap(EXEC, registers));
    }

    private static boolean overlaps(MachineInstruction instruction, Role role, Operand.Register registers) {
        return instruction.has(role)
                && instruction.operand(role) instanceof Operand.Register operand
                && overlap(operand, registers);
    }

    private static boolean overlap(Operand.Register a, Operand.Register b) {
        return a.bank() == b.bank() && a.number() < b.number() + b.dwords() && b.number() < a.number() + a.dwords();
    }
}
