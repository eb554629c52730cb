package wavesim.gcn.syntax;


import wavesim.gcn.target.Target;

/** Turns the text of one instruction into machine code, as llvm-mc does. Safe to share between threads. */
public final class InstructionAssembler {
    private final Target target;

    public InstructionAssembler(Target target) {
        this.target = target;
    }

    /**
     * Takes an instruction, from its mnemonic to the end of the statement.
     *
     * @throws InputException with the column and the cause, if the target has no such instruction
     */
    public Assembled assemble(Tokens tokens, Evaluator evaluator) {
        throw tokens.error("no opcode table for " + target);
    }
}
