package wavesim.timing;

import org.jspecify.annotations.Nullable;
import wavesim.event.Event;
import wavesim.event.EventKind;
import wavesim.event.EventWriter;
import wavesim.event.Stall;
import wavesim.exec.Wave;
import wavesim.gpu.Pipeline;

/**
 * A wave's way through the steps of its blocks. Its {@link #time} moves only by issuing or by a stall with a reason, so the
 * two add up to its life. It stays with its slot on the SM, for one wave after another.
 */
final class TimedWave {
    final int slot;
    final Scoreboard scoreboard;
    final Footprint footprint = new Footprint();

    Wave wave;
    Simd simd;
    long id;

    /** What it issues next. Between blocks, and once it has ended, what it issued last. */
    TimedStep step;

    /** The cycle up to which its life is accounted for. */
    long time;

    /** When it issued the step at which its ordered block is to execute. */
    long parkedAt;

    /** Whether it has only to wait for its last answers and leave. */
    boolean ending;

    private final Schedules schedules;
    private final StallTotals totals;
    private final EventWriter events;
    private final boolean singleStalls;
    private final int waitState;
    private int @Nullable [] missingStates;
    private long bornAt;
    private boolean awaitsAnswer;

    TimedWave(Wave wave, Simd simd, Pipeline pipeline, Schedules schedules, StallTotals totals, EventWriter events) {
        this.slot = wave.slot();
        this.wave = wave;
        this.simd = simd;
        this.scoreboard = new Scoreboard(pipeline);
        this.schedules = schedules;
        this.totals = totals;
        this.events = events;
        this.singleStalls = events.wants(EventKind.STALL);
        this.waitState = pipeline.waitState();
        this.step = schedules.of(wave.next()).first();
    }

    void start(Wave wave, Simd simd, long cycle) {
        this.wave = wave;
        this.simd = simd;
        id = Event.waveId(wave.group().id(), wave.index());
        bornAt = cycle;
        time = cycle;
        ending = false;
        simd.waves++;
        enterBlock();
    }

    /** Queues it for the first step of its next block. */
    void enterBlock() {
        Schedules.Schedule schedule = schedules.of(wave.next());
        scoreboard.reserve(schedule.entries());
        missingStates = wave.missingStates();
        approach(schedule.first());
    }

    /** Queues it for a step of its block. */
    void approach(TimedStep next) {
        step = next;
        if (missingStates != null && next.instruction < missingStates.length) {
            stall(Stall.WAIT_STATES, time + (long) missingStates[next.instruction] * waitState);
        }
        enqueue(scoreboard.awaitedBy(next), next.pipe);
    }

    /** Queues it to leave. */
    void end() {
        ending = true;
        enqueue(scoreboard.drained(), Pipes.FREE);
    }

    /** Accounts for the time in the queue, for the issue of its step, and for what the step makes it wait afterwards. */
    void issue(long cycle) {
        TimedStep issued = step;
        if (issued.pipe == Pipes.FREE) {
            return;
        }
        if (cycle > time) {
            stall(Stall.UNIT_BUSY, simd.pipeBusyUntil(issued.pipe));
            stall(Stall.NOT_SELECTED, cycle);
        }
        simd.occupy(issued, cycle);
        events.issue(issued.site, id, cycle, issued.issueCycles);
        time = cycle + issued.issueCycles;
        if (issued.hold > 0) {
            stallUntilTurn(issued.holdReason, cycle + issued.hold);
        }
    }

    /** Executes its block, whose clock reads see {@code cycle}. */
    void execute(long cycle) {
        footprint.clear();
        wave.setNow(cycle);
        wave.execute();
        footprint.rewind();
    }

    /** Takes an answer from the L2; the caller then lets its SIMD choose again. */
    void answer(TimedStep asked, int tickets, long cycle) {
        scoreboard.answer(asked, tickets, cycle);
        if (awaitsAnswer) {
            awaitsAnswer = false;
            if (ending) {
                end();
            } else {
                enqueue(scoreboard.awaitedBy(step), step.pipe);
            }
        }
    }

    void leave() {
        simd.waves--;
        events.life(EventKind.WAVE_END, id, bornAt, time - bornAt);
    }

    /** Charges its step with the cycles up to its SIMD's first turn from {@code cycle}, unless it is there already. */
    void stallUntilTurn(Stall reason, long cycle) {
        if (cycle > time) {
            stall(reason, simd.turnAt(cycle));
        }
    }

    private void enqueue(long mark, int pipe) {
        long readyAt = Scoreboard.cycle(mark);
        if (readyAt == Scoreboard.UNKNOWN) {
            awaitsAnswer = true;
            return;
        }
        stallUntilTurn(Scoreboard.reason(mark), readyAt);
        simd.enqueue(slot, pipe, simd.turnAt(time));
    }

    private void stall(Stall reason, long until) {
        long cycles = until - time;
        if (cycles > 0) {
            totals.add(step.site, reason, cycles);
            if (singleStalls) {
                events.stall(reason, step.site, id, time, cycles);
            }
            time = until;
        }
    }
}
