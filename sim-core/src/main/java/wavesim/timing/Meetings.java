package wavesim.timing;

import java.util.Arrays;

/**
 * Keeps an SM's barriers in simulated time. A block executes before all its instructions have issued, so the engine may
 * release a barrier while some of those that arrived are, in time, still on their way to it. Waves go by their slots, which
 * are adjacent within a group.
 */
final class Meetings {
    private static final int NONE = -1;

    private final int wavesPerGroup;

    /** The barrier that a wave arrives at when it finishes its block. */
    private final int[] approaching;

    /** The waves that a wave holds up, as bits. */
    private final long[] holdsUp;

    /** The waves that hold a wave up. */
    private final long[] heldBy;

    /** For each group, the latest cycle at which one of its waves got to a barrier. */
    private final long[] lastArrival;

    Meetings(int wavesPerSm, int wavesPerGroup) {
        this.wavesPerGroup = wavesPerGroup;
        approaching = new int[wavesPerSm];
        holdsUp = new long[wavesPerSm];
        heldBy = new long[wavesPerSm];
        lastArrival = new long[wavesPerSm / wavesPerGroup];
        Arrays.fill(approaching, NONE);
    }

    void arrived(int slot, int barrier) {
        approaching[slot] = barrier;
    }

    /**
     * The block of the wave {@code cause} has completed a barrier, by arriving or by ending.
     *
     * @param waiters by their indices in the group
     */
    void released(int cause, int barrier, long waiters) {
        int first = cause - cause % wavesPerGroup;
        long late = 0;
        approaching[cause] = barrier;
        for (int slot = first; slot < first + wavesPerGroup; slot++) {
            if (approaching[slot] == barrier) {
                approaching[slot] = NONE;
                holdsUp[slot] |= waiters << first;
                late |= 1L << slot;
            }
        }
        for (long rest = waiters << first; rest != 0; rest &= rest - 1) {
            heldBy[Long.numberOfTrailingZeros(rest)] = late;
        }
    }

    /** A wave has issued the last of its block. Gives the waves that nobody holds up any more. */
    long finishedBlock(int slot, long cycle) {
        if (approaching[slot] == NONE && holdsUp[slot] == 0) {
            return 0;
        }
        lastArrival[slot / wavesPerGroup] = Math.max(lastArrival(slot), cycle);
        long freed = 0;
        for (long rest = holdsUp[slot]; rest != 0; rest &= rest - 1) {
            int waiter = Long.numberOfTrailingZeros(rest);
            heldBy[waiter] &= ~(1L << slot);
            freed |= heldBy[waiter] == 0 ? 1L << waiter : 0;
        }
        approaching[slot] = NONE;
        holdsUp[slot] = 0;
        return freed;
    }

    boolean isHeldUp(int slot) {
        return heldBy[slot] != 0;
    }

    long lastArrival(int slot) {
        return lastArrival[slot / wavesPerGroup];
    }
}
