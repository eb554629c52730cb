package wavesim.launch;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wavesim.diag.Finding;

/**
 * What came of a launch.
 *
 * @param simulated wall time from the start of the launch to its end
 * @param timing absent when the launch was not timed
 * @param approximated instructions that ran and that hardware only approximates, so that their last bits may differ
 */
public record Report(
        long waveInstructions,
        Duration simulated,
        Optional<Timing> timing,
        List<Finding> findings,
        List<String> approximated) {

    /**
     * The time that a launch took on the simulated GPU.
     *
     * @param stalls cycles in which a wave did not issue, summed over waves, by reason
     * @param latencies in cycles, by kind of operation
     */
    public record Timing(
            long cycles, double deviceSeconds, Map<String, Long> stalls, Map<String, Percentiles> latencies) {}

    /** A distribution of latencies. */
    public record Percentiles(long count, long p50, long p90, long p99, long max) {}
}
