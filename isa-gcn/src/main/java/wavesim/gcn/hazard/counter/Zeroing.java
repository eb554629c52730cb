package wavesim.gcn.hazard.counter;

/** What must be zero before a load with {@code tfe}. */
public enum Zeroing {
    /** For code with no such load, which is spared the cost of following zeros. */
    NOTHING,
    STATUS,
    STATUS_AND_DATA;

    public static Zeroing of(boolean strictNull) {
        return strictNull ? STATUS_AND_DATA : STATUS;
    }
}
