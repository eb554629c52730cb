package wavesim.timing;

/** Bandwidth: transfers pass one after another, in the order in which they are booked. */
final class Channel {
    /** Time is kept in fixed point, because a transfer may take a small part of a cycle. */
    private static final int FRACTION_BITS = 20;

    private final long ticksPerUnit;
    private long freeAt;

    Channel(double unitsPerCycle) {
        ticksPerUnit = Math.round((1 << FRACTION_BITS) / unitsPerCycle);
    }

    /** Books a transfer that is ready at {@code cycle}, and gives the cycles that it waits for its turn. */
    long book(long cycle, int units) {
        long start = Math.max(freeAt, cycle << FRACTION_BITS);
        freeAt = start + units * ticksPerUnit;
        return (start >> FRACTION_BITS) - cycle;
    }

    /** When the last transfer ends. */
    long idleAt() {
        return Math.ceilDiv(freeAt, 1L << FRACTION_BITS);
    }
}
