package wavesim.launch;

import wavesim.diag.InputException;

/**
 * How to simulate a launch.
 *
 * @param timing whether to count cycles and stalls
 * @param checks whether to run the analyses; a bad address, a trap and a deadlock are findings either way
 * @param seed picks the schedule
 * @param threads host threads; a race-free kernel gives the same run for every number
 * @param compile whether hot code is compiled to vector instructions; results are the same either way
 * @param progress told the number of finished work-groups from time to time, on the launching thread
 */
public record Options(
        boolean timing,
        boolean checks,
        long seed,
        int threads,
        boolean compile,
        java.util.function.LongConsumer progress) {
    public Options {
        if (threads < 1) {
            throw new InputException("the number of threads must be at least 1, not " + threads);
        }
    }

    /** Timing and all checks, on all cores. */
    public static Options defaults() {
        return new Options(true, true, 0, Runtime.getRuntime().availableProcessors(), true, _ -> {});
    }

    public Options withTiming(boolean timing) {
        return new Options(timing, checks, seed, threads, compile, progress);
    }

    public Options withChecks(boolean checks) {
        return new Options(timing, checks, seed, threads, compile, progress);
    }

    public Options withSeed(long seed) {
        return new Options(timing, checks, seed, threads, compile, progress);
    }

    public Options withThreads(int threads) {
        return new Options(timing, checks, seed, threads, compile, progress);
    }

    public Options withCompile(boolean compile) {
        return new Options(timing, checks, seed, threads, compile, progress);
    }

    public Options withProgress(java.util.function.LongConsumer progress) {
        return new Options(timing, checks, seed, threads, compile, progress);
    }
}
