package wavesim.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import wavesim.diag.Finding;
import wavesim.diag.Site;
import wavesim.ir.Block;
import wavesim.launch.Report;

/**
 * A check that is a pure function of a block and of what the wave executed before. The engine memoises it.
 *
 * @param <S> what matters of the past: an immutable value with {@code equals}, of which few should be reachable
 */
public interface SequenceCheck<S> {
    S initialState();

    /** It is called by one thread at a time, with a block that its program has lowered. */
    Outcome<S> across(Block block, S incoming);

    /**
     * Looks back on a launch. It is called by one thread at a time.
     *
     * @param cycles for a timed launch, those that waves spent in wait states at each instruction
     */
    default Review review(Optional<Map<Site, Long>> cycles) {
        return new Review(List.of(), List.of());
    }

    /** The notes that only a whole launch can give, and the rules that its wait states are owed to. */
    record Review(List<Finding> notes, List<Report.WaitCost> costs) {}

    /**
     * What happens in a block.
     *
     * @param missingStates for each instruction of the block, the wait states that it lacks, which timing charges
     */
    record Outcome<S>(S outgoing, List<Finding> findings, int[] missingStates) {}
}
