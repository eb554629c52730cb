package wavesim.timing;

import java.util.Arrays;
import wavesim.event.EventWriter;
import wavesim.event.Stall;

/** Sums of stall cycles by site and reason, kept by one thread. */
final class StallTotals {
    private static final Stall[] REASONS = Stall.values();

    private long[] cycles = new long[0];

    void add(int site, Stall reason, long stalled) {
        int at = site * REASONS.length + reason.ordinal();
        if (at >= cycles.length) {
            cycles = Arrays.copyOf(cycles, 2 * at + 1);
        }
        cycles[at] += stalled;
    }

    void writeTo(EventWriter events) {
        for (int at = 0; at < cycles.length; at++) {
            if (cycles[at] > 0) {
                events.stallTotal(REASONS[at % REASONS.length], at / REASONS.length, cycles[at]);
            }
        }
    }
}
