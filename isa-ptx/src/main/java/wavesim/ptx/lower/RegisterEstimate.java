package wavesim.ptx.lower;

import java.util.List;
import wavesim.ptx.syntax.DataType;
import wavesim.ptx.syntax.Procedure;
import wavesim.ptx.syntax.Variable;

/** Guesses how many registers ptxas gives a kernel, from the stretch of text over which each virtual one is named. */
final class RegisterEstimate {
    private static final int OVERHEAD = 4;
    private static final int LEAST = 16;
    private static final int MOST = 255;
    private static final int PER_SM = 65_536;
    private static final int GRANULE = 8;
    private static final int THREADS_PER_ROUND = 128;

    private RegisterEstimate() {}

    /** It never exceeds what lets the largest allowed block run, since a guess must not refuse a launch. */
    static int of(Procedure kernel, List<Procedure> procedures, int threads) {
        int needed = OVERHEAD
                + procedures.stream().mapToInt(RegisterEstimate::pressure).max().orElse(0);
        long resident =
                (long) Math.ceilDiv(threads, THREADS_PER_ROUND) * THREADS_PER_ROUND * limit(kernel, ".minnctapersm", 1);
        int fitting = (int) (PER_SM / resident) / GRANULE * GRANULE;
        int most = Math.min(fitting, limit(kernel, ".maxnreg", MOST));
        return Math.clamp(Math.min(needed, most), LEAST, MOST);
    }

    private static int limit(Procedure kernel, String directive, int otherwise) {
        return kernel.directive(directive).map(it -> it.values().getFirst()).orElse(otherwise);
    }

    private static int pressure(Procedure procedure) {
        int[] changes = new int[procedure.body().size()];
        for (Variable register : procedure.registers()) {
            if (register.type() != DataType.PRED) {
                changes[register.firstMention()] += register.words();
                changes[register.lastMention()] -= register.words();
            }
        }
        int live = 0;
        int most = 0;
        for (int change : changes) {
            live += change;
            most = Math.max(most, live);
        }
        return most;
    }
}
