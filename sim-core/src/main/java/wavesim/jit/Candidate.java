package wavesim.jit;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import wavesim.lane.Frame;
import wavesim.lane.Moves;
import wavesim.lane.Operand;
import wavesim.lane.Step;
import wavesim.lane.Temporaries;

/**
 * A compiled segment that is warming up on scratch registers. Until the JVM has optimised it, it boxes every vector and
 * is far slower than the plain tier, so it is ready only once it has stopped allocating.
 */
final class Candidate {
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Enough for the JVM to queue a method for its optimising compiler. */
    private static final int RUNS_TO_QUEUE = 6_000;

    private static final int BATCH = 250;
    private static final int TRICKLE = 32;
    private static final int ONE = Float.floatToRawIntBits(1);

    final Segment segment;
    final Step compiled;
    private final Frame scratch;
    private int runs;

    Candidate(Segment segment, int width) {
        this.segment = segment;
        this.compiled = SegmentCompiler.compile(segment, width);
        int arguments = segment.steps().stream()
                .mapToInt(step -> step instanceof Moves.FromArguments word ? word.index + 1 : 0)
                .max()
                .orElse(0);
        this.scratch = new Frame(new Temporaries(width), new int[arguments]);
        scratch.reserve(Step.slots(segment.steps(), false), Step.slots(segment.steps(), true));
    }

    /** Whether more runs would help, rather than waiting for the JVM's compiler. */
    boolean needsRuns() {
        return runs < RUNS_TO_QUEUE;
    }

    /** Runs it some more, and tells whether it is ready. */
    boolean warm() {
        int batch = needsRuns() ? BATCH : TRICKLE;
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < batch; i++) {
            // Now and then a NaN: code that had never met one would be thrown away at the first.
            fillInputs(i % TRICKLE == 0 ? -1 : ONE);
            compiled.run(scratch);
        }
        runs += batch;
        boolean allocates = THREADS.getCurrentThreadAllocatedBytes() != before;
        return !allocates && (!needsRuns() || segment.outputs().stream().anyMatch(Operand::varying));
    }

    private void fillInputs(int word) {
        List<Operand> inputs = segment.inputs();
        for (int i = 0; i < inputs.size(); i++) {
            Operand input = inputs.get(i);
            if (input.varying()) {
                Arrays.fill(input.row(scratch), word == ONE ? ONE + i : word);
            } else {
                scratch.scalars[input.slot()] = word;
            }
        }
    }
}
