package wavesim.event;

/** What an {@link Event} tells. A launch without timing has only those of sleeps. */
public enum EventKind {
    /** A work-group was placed on an SM. */
    GROUP_START,
    /** A work-group ended; the event spans its life. */
    GROUP_END,
    /** A wave ended; the event spans its life. */
    WAVE_END,
    /** An instruction issued; the event spans the cycles that this took. */
    ISSUE,
    /** A wave did not issue; the site is the instruction that the cycles are charged to. */
    STALL,
    /** A part of the launch's sum of stalls for one site and reason. It has no wave, and is far cheaper than single stalls. */
    STALL_TOTAL,
    /** A memory operation; the event spans the cycles from its issue to its result. */
    LATENCY,
    /** Lanes fell asleep; the event spans the time that they asked for. */
    SLEEP_ASKED,
    /** Lanes woke; the event spans their sleep. */
    SLEEP,
    /** Lanes of a wave woke together; the site is the sleep that ended first. */
    WAKE_GROUP
}
