package wavesim.launch;

import java.util.Locale;

/** What becomes of an instruction that lacks wait states. */
public enum Hazards {
    /** It is a finding. It gets the right values, and the missing states are charged as a stall. */
    REPORT,
    /** As {@link #REPORT}, but it is no finding. */
    STALL,
    /** It is a finding. It does not stall, and reads what the register held before the write that it is too close to. */
    STALE;

    /** The spelling that users see. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
