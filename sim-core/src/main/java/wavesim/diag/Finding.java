package wavesim.diag;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that would break on hardware, reported once for each site.
 *
 * @param site the instruction that suffers
 * @param other the other instruction involved, such as the producer of a hazard
 * @param message what is wrong, where it first happened, and how to mend it
 * @param count how often it happened
 */
public record Finding(Kind kind, Site site, @Nullable Site other, String message, long count) {
    public Finding(Kind kind, Site site, @Nullable Site other, String message) {
        this(kind, site, other, message, 1);
    }

    /** The kinds that launch files and reports name. */
    public enum Kind {
        MISSING_WAIT_STATES,
        MISSING_WAITCNT,
        TFE_NOT_ZEROED,
        UNDEFINED_VALUE,
        OUT_OF_BOUNDS,
        MISALIGNED,
        RACE,
        BARRIER_DIVERGENCE,
        BAD_MEMBER_MASK,
        DEADLOCK,
        TRAP;

        /** The spelling that users see, such as {@code out-of-bounds}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
