package wavesim.timing;

import java.util.Arrays;

/** What one SM has asked of the L2 in the current quantum, and afterwards the answers. */
final class Requests {
    private static final int INITIAL = 32;

    int count;
    long[] cycles = new long[INITIAL];
    long[] touches = new long[INITIAL];
    Transfer[] transfers = new Transfer[INITIAL];

    /** When each request leaves the L1; once it is resolved, when its answer can be used. */
    long[] times = new long[INITIAL];

    void add(long cycle, Transfer transfer, long touch, long leavesAt) {
        if (count == cycles.length) {
            cycles = Arrays.copyOf(cycles, 2 * count);
            touches = Arrays.copyOf(touches, 2 * count);
            transfers = Arrays.copyOf(transfers, 2 * count);
            times = Arrays.copyOf(times, 2 * count);
        }
        cycles[count] = cycle;
        transfers[count] = transfer;
        touches[count] = touch;
        times[count++] = leavesAt;
    }
}
