package wavesim.launch;

import java.util.Locale;

/** How long a sleep lasts, within what the manuals allow. */
public enum SleepLength {
    /** Until a free-running timer ticks, as was measured on hardware. The seed picks the timer's phase. */
    TIMER,
    SHORTEST,
    LONGEST,
    /** Drawn from the seed for each sleep. */
    RANDOM;

    /** The spelling that users see. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
