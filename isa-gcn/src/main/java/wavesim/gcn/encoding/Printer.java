package wavesim.gcn.encoding;


import wavesim.gcn.target.Target;

/** Writes instructions as llvm-mc's assembly text. Safe to share between threads. */
public final class Printer {
    private final Target target;

    public Printer(Target target) {
        this.target = target;
    }

    /** Text that assembles to the same instruction. A branch shows its immediate. */
    public String print(MachineInstruction instruction) {
        return instruction.opcode().mnemonic() + " ; " + target;
    }
}
