package wavesim.check;

import java.util.Arrays;
import wavesim.ir.Ordering;

/**
 * What each wave of a group is ordered after. The group has one time, which moves on whenever a wave synchronises, and
 * a wave knows all that the group did before some time. It also knows the {@link Releases} up to some number.
 *
 * <p>A fence makes relaxed atomics release or acquire. Any wave's will do, since kernels commonly put a barrier between
 * the fences of all threads and the atomic of one.
 */
final class GroupClock {
    private final int endOfTime;
    private final int[] known;
    private final int[] knownInWave;
    private final long[] acquired;
    private final Locations released = new Locations(1 << 8);
    private int time;
    private boolean timeIsUsed;
    private long acquiredByAny;
    private int lastFence;
    /** What relaxed atomics have read, for a later fence to acquire. */
    private int seenTime;

    private long seenRelease;

    GroupClock(int waves, int endOfTime) {
        this.endOfTime = endOfTime;
        this.known = new int[waves];
        this.knownInWave = new int[waves];
        this.acquired = new long[waves];
    }

    void reset() {
        Arrays.fill(known, 0);
        Arrays.fill(knownInWave, 0);
        Arrays.fill(acquired, 0);
        released.clear();
        time = 1;
        timeIsUsed = false;
        acquiredByAny = 0;
        lastFence = 0;
        seenTime = 0;
        seenRelease = 0;
    }

    /** The time of an access. */
    int now() {
        timeIsUsed = true;
        return time;
    }

    /** A time after all accesses so far. */
    int tick() {
        if (timeIsUsed && time < endOfTime) {
            time++;
        }
        timeIsUsed = false;
        return time;
    }

    /** The times of the releases that stay within the group. */
    Locations released() {
        return released;
    }

    /** The wave is ordered after its group's accesses before this time. */
    int known(int wave) {
        return known[wave];
    }

    /** Its lanes are ordered after one another's accesses before this time. */
    int knownInWave(int wave) {
        return knownInWave[wave];
    }

    long acquired(int wave) {
        return acquired[wave];
    }

    void converge(int wave) {
        knownInWave[wave] = tick();
    }

    void passBarrier(long waves) {
        for (long rest = waves; rest != 0; rest &= rest - 1) {
            acquire(Long.numberOfTrailingZeros(rest), tick(), 0);
        }
    }

    void fence(int wave, Ordering ordering) {
        if (ordering.acquires()) {
            acquire(wave, seenTime, seenRelease);
        }
        if (ordering.releases()) {
            lastFence = tick();
        }
    }

    /** An atomic has read what was released at a time of this group and by a global release; 0 stands for neither. */
    void read(int wave, Ordering ordering, int releaseTime, long release) {
        if (ordering.acquires()) {
            acquire(wave, releaseTime, release);
        } else {
            seenTime = Math.max(seenTime, releaseTime);
            seenRelease = Math.max(seenRelease, release);
        }
    }

    /** The time before which an atomic write releases accesses, or 0 if it releases none. */
    int write(Ordering ordering) {
        return ordering.releases() ? tick() : lastFence;
    }

    private void acquire(int wave, int releaseTime, long release) {
        known[wave] = Math.max(known[wave], releaseTime);
        acquiredByAny = Math.max(acquiredByAny, release);
        acquired[wave] = releaseTime > 0 ? acquiredByAny : Math.max(acquired[wave], release);
    }
}
