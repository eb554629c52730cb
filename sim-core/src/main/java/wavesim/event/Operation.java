package wavesim.event;

import java.util.Locale;

/** The kinds of memory operation whose latencies are told apart. */
public enum Operation {
    /** From global or private memory. */
    GLOBAL_LOAD,
    GLOBAL_ATOMIC,
    SHARED_LOAD,
    SHARED_ATOMIC;

    /** The name in reports. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
