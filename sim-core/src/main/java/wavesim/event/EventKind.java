package wavesim.event;

/** What an {@link Event} tells. Only a timed launch has events. */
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
    LATENCY
}
