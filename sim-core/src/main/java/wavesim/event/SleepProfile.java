package wavesim.event;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import wavesim.gpu.Gpu;
import wavesim.launch.Sleeps;

/** The listener behind a report's sleep histograms. Lengths go by powers of two, and each size of group by itself. */
public final class SleepProfile {
    private final Gpu gpu;
    private final long[] asked = new long[Long.SIZE];
    private final long[] actual = new long[Long.SIZE];
    private final long[] wakeGroups = new long[Long.SIZE + 1];

    public SleepProfile(Gpu gpu) {
        this.gpu = gpu;
    }

    public Subscription subscription() {
        return new Subscription(Set.of(EventKind.SLEEP_ASKED, EventKind.SLEEP, EventKind.WAKE_GROUP), this::accept);
    }

    /** What it has heard. Call it once the pipeline is closed. */
    public Sleeps sleeps() {
        return new Sleeps(buckets(asked, true), buckets(actual, true), buckets(wakeGroups, false));
    }

    private void accept(Event event) {
        if (event.kind() == EventKind.WAKE_GROUP) {
            wakeGroups[event.lanes()]++;
        } else {
            int bits = Long.SIZE - Long.numberOfLeadingZeros(gpu.nanoseconds(event.cycles()));
            long[] counts = event.kind() == EventKind.SLEEP ? actual : asked;
            counts[bits] += event.lanes();
        }
    }

    private static List<Sleeps.Bucket> buckets(long[] counts, boolean byBitLength) {
        List<Sleeps.Bucket> buckets = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                buckets.add(
                        byBitLength
                                ? new Sleeps.Bucket(1L << i >>> 1, (1L << i) - 1, counts[i])
                                : new Sleeps.Bucket(i, i, counts[i]));
            }
        }
        return List.copyOf(buckets);
    }
}
