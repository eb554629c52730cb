package wavesim.event;

import org.jspecify.annotations.Nullable;

/** Appends the events of one SM. One thread uses it at a time. It takes no lock, and waits only if the listeners lag. */
public final class EventWriter {
    private final EventPipeline pipeline;
    private final int wanted;
    private final int sm;
    private @Nullable Batch batch;

    EventWriter(EventPipeline pipeline, int wanted, int sm) {
        this.pipeline = pipeline;
        this.wanted = wanted;
        this.sm = sm;
    }

    /** Whether anyone listens to a kind; the others are not written. */
    public boolean wants(EventKind kind) {
        return (wanted >>> kind.ordinal() & 1) != 0;
    }

    /** An event of a whole wave or group. */
    public void life(EventKind kind, long waveId, long cycle, long cycles) {
        write(kind, 0, Event.NO_SITE, waveId, cycle, cycles);
    }

    public void issue(int site, long waveId, long cycle, long cycles) {
        write(EventKind.ISSUE, 0, site, waveId, cycle, cycles);
    }

    public void stall(Stall reason, int site, long waveId, long cycle, long cycles) {
        write(EventKind.STALL, reason.ordinal(), site, waveId, cycle, cycles);
    }

    public void stallTotal(Stall reason, int site, long cycles) {
        write(EventKind.STALL_TOTAL, reason.ordinal(), site, 0, 0, cycles);
    }

    public void latency(Operation operation, int site, long waveId, long cycle, long cycles) {
        write(EventKind.LATENCY, operation.ordinal(), site, waveId, cycle, cycles);
    }

    /** An event of a kind that has {@link Event#lanes}. */
    public void sleep(EventKind kind, int lanes, int site, long waveId, long cycle, long cycles) {
        write(kind, lanes, site, waveId, cycle, cycles);
    }

    void flush() {
        if (batch != null) {
            pipeline.publish(batch);
            batch = null;
        }
    }

    private void write(EventKind kind, int detail, int site, long waveId, long cycle, long cycles) {
        if (!wants(kind)) {
            return;
        }
        if (batch == null) {
            batch = pipeline.emptyBatch();
        }
        long[] words = batch.words;
        int at = batch.length;
        words[at] = Event.header(kind, detail, sm, site);
        words[at + 1] = cycle;
        words[at + 2] = cycles;
        words[at + 3] = waveId;
        batch.length = at + Event.WORDS;
        if (batch.length == words.length) {
            flush();
        }
    }
}
