package wavesim.ir;

/** What a memory access or a fence orders. All but {@link #PLAIN} are atomic, and never race with one another. */
public enum Ordering {
    PLAIN,
    RELAXED,
    ACQUIRE,
    RELEASE,
    ACQUIRE_RELEASE;

    public boolean acquires() {
        return this == ACQUIRE || this == ACQUIRE_RELEASE;
    }

    public boolean releases() {
        return this == RELEASE || this == ACQUIRE_RELEASE;
    }
}
