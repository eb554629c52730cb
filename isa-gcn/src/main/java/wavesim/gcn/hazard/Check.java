package wavesim.gcn.hazard;

import java.util.function.Consumer;

/**
 * A check of the order and spacing of instructions, as a pure function. A run takes it along each wave's path, memoised by
 * {@link RunningChecks}; {@code lint} iterates it over all paths.
 *
 * @param <S> what matters of the past: an immutable value with {@code equals}. Few must be reachable, however long a loop
 *     runs
 */
public interface Check<S> {
    /** The state in which nothing is pending. */
    S initial();

    /**
     * The state after an instruction. A violation counts as mended from here on, so that one fault is one finding. That makes
     * the function not monotonic: to reach a fixed point, join each new state with the one that the place had before.
     */
    S after(S before, Placed instruction, Consumer<Violation> found);

    /** A state that holds the dangers of both. It is commutative and idempotent, and has no endless ascending chain. */
    S join(S a, S b);
}
