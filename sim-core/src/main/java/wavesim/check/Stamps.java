package wavesim.check;

/**
 * Packs who made an access, when and where into a long, which is never 0. From the top: group, wave, time, origin, two
 * flags, and the lane.
 *
 * <p>The lane is kept relative to the offset, so all the bytes of an access by consecutive lanes have one stamp.
 */
final class Stamps {
    /** Another lane of the wave wrote the same value, so it does not matter which of them a reader follows. */
    static final long AGREED_IN_WAVE = 1 << 9;
    /** So did another wave. */
    static final long AGREED = 1 << 10;

    static final int ORIGIN_BITS = 14;
    /** The most bytes that can lie between two lanes of a stamp. */
    static final int WIDEST_UNIT = 128;

    private static final int LANE_MASK = 63;
    private static final int UNIT_SHIFT = 6;
    private static final int ORIGIN_SHIFT = 11;
    private static final int TIME_SHIFT = ORIGIN_SHIFT + ORIGIN_BITS;

    private final int waveBits;
    private final int waveShift;
    private final int endOfTime;

    /** Time gets the bits that the launch does not need for its waves. */
    Stamps(long groups, int wavesPerGroup) {
        waveBits = bitsFor(wavesPerGroup);
        int timeBits = Math.clamp((long) Long.SIZE - TIME_SHIFT - waveBits - bitsFor(groups), 1, 30);
        waveShift = TIME_SHIFT + timeBits;
        endOfTime = (1 << timeBits) - 1;
    }

    /** Where a group's clock stops. What it does from then on counts as ordered. */
    int endOfTime() {
        return endOfTime;
    }

    long of(long group, int wave, int time, int origin) {
        return (group << waveBits | wave) << waveShift | (long) time << TIME_SHIFT | (long) origin << ORIGIN_SHIFT;
    }

    /** For lanes that access {@code unit} bytes each, a power of two, where {@code lane} is at {@code offset}. */
    static long withLane(long stamp, int lane, long offset, int unit) {
        int log = Integer.numberOfTrailingZeros(unit);
        return stamp | (long) log << UNIT_SHIFT | ((lane - (offset >> log)) & LANE_MASK);
    }

    static int lane(long stamp, long offset) {
        return (int) (stamp + (offset >> (stamp >> UNIT_SHIFT & 7))) & LANE_MASK;
    }

    static int origin(long stamp) {
        return (int) (stamp >> ORIGIN_SHIFT) & ((1 << ORIGIN_BITS) - 1);
    }

    int time(long stamp) {
        return (int) (stamp >> TIME_SHIFT) & endOfTime;
    }

    int wave(long stamp) {
        return (int) (stamp >>> waveShift) & ((1 << waveBits) - 1);
    }

    long group(long stamp) {
        return stamp >>> waveShift >>> waveBits;
    }

    boolean sameWave(long a, long b) {
        return (a ^ b) >>> waveShift == 0;
    }

    boolean sameGroup(long a, long b) {
        return group(a ^ b) == 0;
    }

    private static int bitsFor(long count) {
        return Long.SIZE - Long.numberOfLeadingZeros(count - 1);
    }
}
