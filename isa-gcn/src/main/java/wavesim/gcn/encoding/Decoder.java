package wavesim.gcn.encoding;


import wavesim.gcn.target.Target;

/** Turns machine code into instructions. Safe to share between threads. */
public final class Decoder {
    private final Target target;

    public Decoder(Target target) {
        this.target = target;
    }

    /** Decodes the instruction that starts at {@code offset}; refuses one that runs past the end of {@code code}. */
    public MachineInstruction decode(byte[] code, int offset) throws InvalidInstructionException {
        throw new InvalidInstructionException("no opcode table for " + target);
    }
}
