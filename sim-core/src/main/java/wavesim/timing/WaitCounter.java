package wavesim.timing;

/** One wave's unfinished operations of one {@link Counter}. The count falls in the order of issue. */
final class WaitCounter {
    /** A ring of the cycles at which they finish. */
    private final long[] finishes;

    private int issued;
    private int retired;
    private long retiredAt;

    WaitCounter(int limit) {
        finishes = new long[Integer.highestOneBit(Math.max(limit, 1)) * 2];
    }

    /** Counts an operation that finishes at a cycle, and gives the ticket with which {@link #finish} can change that. */
    int add(long cycle) {
        int ticket = issued++ & (finishes.length - 1);
        finishes[ticket] = cycle;
        return ticket;
    }

    void finish(int ticket, long cycle) {
        finishes[ticket] = cycle;
    }

    /** When the count has fallen to {@code atMost}, or {@link Scoreboard#UNKNOWN}. The wave must then wait for that. */
    long fallsTo(int atMost) {
        for (; issued - retired > atMost; retired++) {
            long finish = finishes[retired & (finishes.length - 1)];
            if (finish == Scoreboard.UNKNOWN) {
                return finish;
            }
            retiredAt = Math.max(retiredAt, finish);
        }
        return retiredAt;
    }
}
