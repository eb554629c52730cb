package wavesim.gcn.encoding;

/**
 * Where a modifier is, and how it is written.
 *
 * @param name what the text calls it; empty for an immediate that stands among the operands
 * @param unwritten its value where the text leaves it out; if the field cannot hold that, the text must not
 */
public record ModifierSlot(Modifier modifier, String name, Notation notation, Field field, int unwritten)
        implements Slot {
    /** An {@code unwritten} that no unsigned field holds. */
    static final int REQUIRED = -1;
}
