package wavesim.gcn.encoding;

/** Bytes or operands that make no instruction. The caller knows the place, and reports it as an input error. */
public final class InvalidInstructionException extends Exception {
    public InvalidInstructionException(String message) {
        super(message, null, false, false);
    }
}
