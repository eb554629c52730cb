package wavesim.sched;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Host threads that do the shares of a round together with the caller. Rounds can be microseconds apart, so idle threads
 * spin for a while before they park. A share goes to whoever claims it first, so a round never waits for a thread that
 * the host has not got round to running.
 */
final class Crew implements AutoCloseable {
    private static final int SPINS_BEFORE_PARKING = 20_000;

    /** Array elements this far apart are in different cache lines. */
    private static final int SPACING = 16;

    private final int shares;
    private final IntConsumer work;
    private final List<Thread> helpers = new ArrayList<>();

    /** For each share, the last round in which it was claimed. */
    private final AtomicLongArray claimed;

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger parked = new AtomicInteger();
    private final AtomicLong round = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean closed;

    Crew(int shares, IntConsumer work) {
        this.shares = shares;
        this.work = work;
        this.claimed = new AtomicLongArray(shares * SPACING);
    }

    /** Does every share once, and rethrows what any of them threw. */
    void runTogether() {
        while (helpers.size() < shares - 1) {
            int share = helpers.size() + 1;
            helpers.add(
                    Thread.ofPlatform().daemon().name("wavesim-worker-" + share).start(() -> help(share)));
        }
        unfinished.set(shares);
        long current = round.incrementAndGet();
        if (parked.get() > 0) {
            helpers.forEach(LockSupport::unpark);
        }
        claimAndWork(0, current);
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins < SPINS_BEFORE_PARKING) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(20_000);
            }
        }
        switch (failure.get()) {
            case null -> {}
            case Error error -> throw error;
            case Throwable exception -> throw (RuntimeException) exception;
        }
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private void help(int ownShare) {
        long done = 0;
        int spins = 0;
        while (!closed) {
            long current = round.get();
            if (current != done) {
                claimAndWork(ownShare, current);
                done = current;
                spins = 0;
            } else if (spins++ < SPINS_BEFORE_PARKING) {
                Thread.onSpinWait();
            } else {
                parked.incrementAndGet();
                if (round.get() == done && !closed) {
                    LockSupport.park(this);
                }
                parked.decrementAndGet();
            }
        }
    }

    /** A thread tries its own share first, which keeps that share's state in its cache. */
    private void claimAndWork(int ownShare, long current) {
        for (int i = 0; i < shares; i++) {
            int share = (ownShare + i) % shares;
            if (claimed.compareAndSet(share * SPACING, current - 1, current)) {
                try {
                    work.accept(share);
                } catch (RuntimeException | Error e) {
                    failure.compareAndSet(null, e);
                } finally {
                    unfinished.decrementAndGet();
                }
            }
        }
    }
}
