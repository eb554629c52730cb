package wavesim.ir;

/**
 * One 32-bit register of a wave. A front end numbers its scalar and its vector registers from 0 as it likes.
 *
 * @param varying whether each lane has its own
 * @param slot the place in the wave's scalar or vector file, which starts with the {@link SystemValue}s
 */
public record Register(boolean varying, int slot) {
    public static Register scalar(int index) {
        return new Register(false, SystemValue.SCALARS + index);
    }

    public static Register vector(int index) {
        return new Register(true, SystemValue.VECTORS + index);
    }

    /** The register that holds the high word of a 64-bit value that starts in this one. */
    public Register next() {
        return new Register(varying, slot + 1);
    }

    /** A small number that tells this register from all others of either file. */
    public int id() {
        return slot * 2 + (varying ? 1 : 0);
    }
}
