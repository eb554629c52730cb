package wavesim.ir;

/**
 * The static part of a memory access.
 *
 * @param bytes for each lane: 1, 2 or a multiple of 4
 * @param offset added to the address; in a 32-bit space the sum wraps
 * @param alignment an address that is no multiple of this is a finding
 */
public record Access(Space space, int bytes, int offset, int alignment, Ordering ordering) {
    /** A plain access at any alignment. */
    public static Access of(Space space, int bytes) {
        return new Access(space, bytes, 0, 1, Ordering.PLAIN);
    }

    public Access at(int offset) {
        return new Access(space, bytes, offset, alignment, ordering);
    }

    public Access aligned(int alignment) {
        return new Access(space, bytes, offset, alignment, ordering);
    }

    public Access ordered(Ordering ordering) {
        return new Access(space, bytes, offset, alignment, ordering);
    }

    /** The registers that the data takes. */
    public int words() {
        return Math.ceilDiv(bytes, Integer.BYTES);
    }
}
