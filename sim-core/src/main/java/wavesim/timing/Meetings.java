package wavesim.timing;

import java.util.Arrays;

/**
 * Keeps barriers in simulated time. A block executes before all its instructions have issued, so the engine may release a
 * barrier while some of those that arrived are, in time, still on their way to it.
 */
final class Meetings {
    private static final int NONE = -1;

    private final int wavesPerGroup;

    /** By slot: the barrier that the wave arrives at when it finishes its block. */
    private final int[] approaching;

    /** By slot: the waves of its group, by index, that it holds up. */
    private final long[] holdsUp;

    /** By slot: how many waves hold it up. */
    private final int[] heldBy;

    Meetings(int wavesPerSm, int wavesPerGroup) {
        this.wavesPerGroup = wavesPerGroup;
        approaching = new int[wavesPerSm];
        holdsUp = new long[wavesPerSm];
        heldBy = new int[wavesPerSm];
        Arrays.fill(approaching, NONE);
    }

    void arrived(int slot, int barrier) {
        approaching[slot] = barrier;
    }

    /** The block of the wave in slot {@code cause} has completed a barrier, by arriving or by ending. */
    void released(int cause, int barrier, long waiters) {
        int first = firstSlot(cause);
        approaching[cause] = barrier;
        for (int slot = first; slot < first + wavesPerGroup; slot++) {
            if (approaching[slot] == barrier) {
                approaching[slot] = NONE;
                holdsUp[slot] |= waiters;
                for (long rest = waiters; rest != 0; rest &= rest - 1) {
                    heldBy[first + Long.numberOfTrailingZeros(rest)]++;
                }
            }
        }
    }

    /** A wave has issued the last of its block. Gives those of its group, by index, that nobody holds up any more. */
    long finishedBlock(int slot) {
        approaching[slot] = NONE;
        long freed = 0;
        for (long rest = holdsUp[slot]; rest != 0; rest &= rest - 1) {
            if (--heldBy[firstSlot(slot) + Long.numberOfTrailingZeros(rest)] == 0) {
                freed |= Long.lowestOneBit(rest);
            }
        }
        holdsUp[slot] = 0;
        return freed;
    }

    boolean isHeldUp(int slot) {
        return heldBy[slot] > 0;
    }

    private int firstSlot(int slot) {
        return slot - slot % wavesPerGroup;
    }
}
