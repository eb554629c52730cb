package wavesim.exec;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import wavesim.event.Event;
import wavesim.event.EventKind;
import wavesim.event.EventPipeline;
import wavesim.ir.Op;
import wavesim.launch.SleepLength;

/** Picks the lengths of one SM's sleeps, and writes their events. Each SM draws its own, so host threads do not matter. */
final class SleepTimer {
    private static final long LONGEST_NANOSLEEP = 1_000_000;

    private final Run run;
    private final int sm;
    private final EventPipeline events;
    private final SleepLength length;
    private final SplittableRandom random;
    private final Map<Plan, Integer> sites = new HashMap<>();

    /** How far the timer is ahead of the clock. */
    private final int phase;

    SleepTimer(Run run, int sm) {
        long seed = run.options().seed();
        this.run = run;
        this.sm = sm;
        this.events = run.events();
        this.length = run.options().sleepLength();
        this.random = new SplittableRandom(Long.rotateLeft(seed, Character.SIZE) ^ ~sm);
        this.phase = seed == 0 ? 0 : random.nextInt(Integer.MAX_VALUE);
    }

    /** A number from 0 up to 1 that places a sleep of random length within its range. */
    double draw() {
        return length == SleepLength.RANDOM ? random.nextDouble() : 0;
    }

    /** The cycles of a {@code nanosleep} that starts at {@code now}. */
    long nanosleep(long asked, long now, double draw) {
        long longest = run.cyclesWithin(Math.min(2 * asked, LONGEST_NANOSLEEP));
        return asked == 0 ? 0 : pick(0, longest, Math.min(untilTick(asked, now), longest), draw);
    }

    long cycles(Op.Sleep sleep) {
        long choices = (long) sleep.longest() - sleep.shortest() + 1;
        return pick(sleep.shortest(), sleep.longest(), sleep.longest() - phase % choices, draw());
    }

    /** Writes an event about some lanes of a wave and the sleep that ends a block. */
    void tell(EventKind kind, Wave wave, Plan block, long lanes, long cycle, long cycles) {
        int site = sites.computeIfAbsent(block, plan -> events.sites().add(plan.exitSite()));
        long waveId = Event.waveId(wave.group().id(), wave.index());
        events.writer(sm).sleep(kind, Long.bitCount(lanes), site, waveId, cycle, cycles);
    }

    private long pick(long shortest, long longest, long byTimer, double draw) {
        return switch (length) {
            case TIMER -> byTimer;
            case SHORTEST -> shortest;
            case LONGEST -> longest;
            case RANDOM -> shortest + (long) (draw * (double) (longest - shortest + 1));
        };
    }

    /** The cycles until the timer reaches a multiple of the power of two above {@code asked}. */
    private long untilTick(long asked, long now) {
        long period = 2 * Long.highestOneBit(asked);
        long nanoseconds = run.nanoseconds(now);
        return run.cyclesToReach(nanoseconds + period - (nanoseconds + phase) % period) - now;
    }
}
