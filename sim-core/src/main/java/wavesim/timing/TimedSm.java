package wavesim.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import wavesim.event.Event;
import wavesim.event.EventKind;
import wavesim.event.EventWriter;
import wavesim.event.Stall;
import wavesim.exec.Group;
import wavesim.exec.LaneAccess;
import wavesim.exec.Observer;
import wavesim.exec.Run;
import wavesim.exec.Sm;
import wavesim.exec.Wave;
import wavesim.gpu.Gpu;
import wavesim.gpu.Pipeline;
import wavesim.ir.Unit;

/** One SM in simulated time: it issues its waves' steps in the order of their cycles, and skips the cycles in between. */
final class TimedSm implements Observer {
    /** What a host thread keeps for all the SMs that it runs. */
    record Scratch(Coalescer coalescer, StallTotals totals) {}

    /** The waves whose blocks are ordered and wait for the end of the quantum, in the order of their cycles. */
    final List<TimedWave> parked = new ArrayList<>();

    private final Sm sm;
    private final Pipeline pipeline;
    private final Schedules schedules;
    private final Scratch scratch;
    private final EventWriter events;
    private final SplittableRandom random;
    private final NearMemory memory;
    private final Meetings meetings;
    private final Simd[] simds;
    private final TimedWave[] waves;
    private final int barrierLatency;

    /** By the slot of a group: when it started, and how many of its waves have not left. */
    private final long[] startedAt;

    private final int[] present;

    /** Groups that were dealt to it and start with the next quantum. */
    private final long[] dealt;

    private int dealtCount;
    private int executingSlot;
    private long nextIssue = Simd.IDLE;
    private long lastEnd;

    TimedSm(Run run, Sm sm, Schedules schedules, Scratch scratch, EventWriter events, SplittableRandom random) {
        Gpu gpu = run.gpu();
        this.sm = sm;
        this.pipeline = gpu.pipeline();
        this.schedules = schedules;
        this.scratch = scratch;
        this.events = events;
        this.random = random;
        memory = new NearMemory(gpu, run.groupsPerSm() * run.dispatch().sharedBytes(), events);
        meetings = new Meetings(run.wavesPerSm(), run.wavesPerGroup());
        simds = new Simd[gpu.limits().simds()];
        for (int i = 0; i < simds.length; i++) {
            simds[i] = new Simd(
                    i, pipeline.issueInterval(), schedules.ports(), gpu.limits().wavesPerSimd());
        }
        waves = new TimedWave[run.wavesPerSm()];
        barrierLatency = pipeline.of(Unit.BARRIER).latency();
        startedAt = new long[run.groupsPerSm()];
        present = new int[run.groupsPerSm()];
        dealt = new long[run.groupsPerSm()];
    }

    Requests requests() {
        return memory.requests;
    }

    boolean hasRoom() {
        return sm.residentGroups() + dealtCount < dealt.length;
    }

    boolean hasGroups() {
        return sm.residentGroups() > 0;
    }

    void deal(long group) {
        dealt[dealtCount++] = group;
    }

    /** The first cycle at which it has something to do, 0 if that is at once, or {@link Simd#IDLE}. */
    long nextWork() {
        return dealtCount > 0 || memory.requests.count > 0 ? 0 : nextIssue;
    }

    /** When its last group so far ended. */
    long lastEnd() {
        return lastEnd;
    }

    /** Issues all that can be from {@code start} until before {@code end}. */
    void advance(long start, long end) {
        if (nextWork() >= end) {
            return;
        }
        memory.takeAnswers();
        for (int i = 0; i < dealtCount; i++) {
            startGroup(dealt[i], start);
        }
        dealtCount = 0;
        for (Simd simd : simds) {
            simd.choose();
        }
        for (Simd simd = soonest(); simd.nextIssue < end; simd = soonest()) {
            issue(waves[simd.take()], simd.nextIssue);
            simd.choose();
        }
        nextIssue = soonest().nextIssue;
    }

    /** Executes a parked wave's block, with no other SM running. The wave goes on from {@code now}. */
    void resume(TimedWave wave, long now) {
        long cycle = wave.parkedAt;
        execute(wave, cycle);
        start(wave, cycle, now);
        wave.stallUntilTurn(Stall.MEMORY, now);
        proceed(wave, now);
        nextIssue = now;
    }

    @Override
    public void accessed(Wave wave, LaneAccess access) {
        scratch.coalescer().record(wave, access, waves[wave.slot()].footprint);
    }

    @Override
    public void arrived(Wave wave, int barrier) {
        meetings.arrived(wave.slot(), barrier);
    }

    @Override
    public void released(Group group, int barrier, long waiters) {
        meetings.released(executingSlot, barrier, waiters);
    }

    private Simd soonest() {
        Simd soonest = simds[0];
        for (int i = 1; i < simds.length; i++) {
            soonest = simds[i].nextIssue < soonest.nextIssue ? simds[i] : soonest;
        }
        return soonest;
    }

    private void issue(TimedWave wave, long cycle) {
        if (wave.ending) {
            leave(wave);
            return;
        }
        wave.issue(cycle);
        if (wave.step.needsExecution) {
            if (wave.wave.next().isOrdered()) {
                wave.parkedAt = cycle;
                parked.add(wave);
                return;
            }
            execute(wave, cycle);
        }
        start(wave, cycle, cycle);
        proceed(wave, cycle);
    }

    private void execute(TimedWave wave, long cycle) {
        executingSlot = wave.slot;
        wave.execute(cycle);
    }

    /** Starts the operation of the step that a wave issued at {@code cycle}. */
    private void start(TimedWave wave, long cycle, long now) {
        TimedStep step = wave.step;
        if (step.transfer == null) {
            wave.scoreboard.start(step, cycle + step.latency);
        } else {
            memory.access(wave, step, step.transfer, cycle, now);
        }
    }

    private void proceed(TimedWave wave, long now) {
        TimedStep next = wave.step.next;
        if (next != null) {
            wave.approach(next);
            return;
        }
        long freed = meetings.finishedBlock(wave.slot);
        boolean freedItself = (freed >>> wave.wave.index() & 1) != 0;
        if (!freedItself && !meetings.isHeldUp(wave.slot)) {
            afterBlock(wave);
        }
        for (long rest = freed; rest != 0; rest &= rest - 1) {
            TimedWave waiter = waves[
                    wave.wave.group().wave(Long.numberOfTrailingZeros(rest)).slot()];
            waiter.stallUntilTurn(Stall.BARRIER, now + barrierLatency);
            afterBlock(waiter);
            waiter.simd.choose();
        }
    }

    private static void afterBlock(TimedWave timed) {
        Wave wave = timed.wave;
        if (wave.state() == Wave.State.ASLEEP) {
            timed.stallUntilTurn(Stall.SLEEP, wave.wakeTime());
            wave.wake();
        }
        if (wave.state() == Wave.State.RUNNABLE) {
            timed.enterBlock();
        } else if (wave.state() == Wave.State.ENDED) {
            timed.end();
        }
    }

    private void startGroup(long id, long cycle) {
        Group group = sm.start(id);
        startedAt[group.slot()] = cycle;
        present[group.slot()] = group.waveCount();
        events.life(EventKind.GROUP_START, Event.waveId(id, 0), cycle, 0);
        int first = random.nextInt(group.waveCount());
        for (int i = 0; i < group.waveCount(); i++) {
            Wave wave = group.wave((first + i) % group.waveCount());
            Simd simd = emptiest();
            if (waves[wave.slot()] == null) {
                waves[wave.slot()] = new TimedWave(wave, simd, pipeline, schedules, scratch.totals(), events);
            }
            waves[wave.slot()].start(wave, simd, cycle);
        }
    }

    private Simd emptiest() {
        Simd emptiest = simds[0];
        for (Simd simd : simds) {
            emptiest = simd.waves < emptiest.waves ? simd : emptiest;
        }
        return emptiest;
    }

    private void leave(TimedWave wave) {
        wave.leave();
        lastEnd = Math.max(lastEnd, wave.time);
        Group group = wave.wave.group();
        if (--present[group.slot()] == 0) {
            long start = startedAt[group.slot()];
            events.life(EventKind.GROUP_END, Event.waveId(group.id(), 0), start, lastEnd - start);
            sm.retire(group);
        }
    }
}
