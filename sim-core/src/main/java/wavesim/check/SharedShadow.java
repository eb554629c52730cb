package wavesim.check;

import wavesim.ir.Space;
import wavesim.lane.Words;

/**
 * Checks the accesses to one group's shared memory. Most loads lie between two barriers with no store beside them, and
 * so can race with nothing. Loads are therefore only logged until a write comes, and the next barrier drops the log.
 */
final class SharedShadow {
    private static final int LONGEST_LOG = 1024;

    private final ShadowMemory shadow;
    private final Log log = new Log();
    private boolean written;

    SharedShadow(Rules rules, Races races, int bytes) {
        shadow = new ShadowMemory(rules, races, "shared memory", Words.join(0, Space.SHARED_APERTURE), bytes);
    }

    /** Call {@link #appended} after adding to it. */
    Log log() {
        return log;
    }

    void appended(Origin origin) {
        written |= !origin.isLoad();
        if (written || origin.atomic() || log.size() >= LONGEST_LOG) {
            for (int i = 0; i < log.size(); i++) {
                shadow.check(log.get(i));
            }
            log.clear();
        }
    }

    /** All that comes from now on is ordered after all that came before. */
    void orderAll() {
        log.clear();
        written = false;
    }

    ShadowMemory shadow() {
        return shadow;
    }
}
