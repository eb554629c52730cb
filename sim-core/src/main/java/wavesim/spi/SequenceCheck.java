package wavesim.spi;

import java.util.List;
import wavesim.diag.Finding;
import wavesim.ir.Block;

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
     * What happens in a block.
     *
     * @param missingStates for each instruction of the block, the wait states that it lacks, which timing charges
     */
    record Outcome<S>(S outgoing, List<Finding> findings, int[] missingStates) {}
}
