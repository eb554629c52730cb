package wavesim.ptx.flow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Where all the lanes of a wave are sure to be together. Lanes that part at a branch usually meet again, but some may run
 * ahead, so only a wait for all lanes makes a wave whole again; and only if all must come to the same such wait.
 */
final class Convergence {
    private enum State {
        WHOLE,
        /** Other lanes may be elsewhere, but they wait for no lane that does not come with them. */
        GATHERING,
        /** Other lanes may be waiting at other instructions. */
        SCATTERED;

        State orWorse(State other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    private final FlowGraph graph;
    private final State initial;
    private final Map<BasicBlock, State> afterParting = new HashMap<>();

    /** A function, unlike a kernel, cannot know where the lanes that did not call it are. */
    Convergence(FlowGraph graph, boolean isKernel) {
        this.graph = graph;
        this.initial = isKernel ? State.WHOLE : State.SCATTERED;
    }

    /** The steps that only a whole wave starts, given the branches on which all lanes agree. */
    BitSet wholeSteps(Predicate<Effects> isUniform) {
        State[] atStart = new State[graph.blocks().size()];
        Arrays.fill(atStart, State.WHOLE);
        atStart[graph.entry().index] = initial;
        BitSet whole = new BitSet();
        boolean again = true;
        while (again) {
            again = false;
            for (BasicBlock block : graph.blocks()) {
                State state = atStart[block.index];
                for (int step = block.first(); step < block.end(); step++) {
                    whole.set(step, state == State.WHOLE);
                    state = after(graph.step(step), state);
                }
                if (block.successors.size() > 1 && !isUniform.test(graph.step(block.end() - 1))) {
                    state = state.orWorse(afterParting.computeIfAbsent(block, this::parted));
                }
                for (BasicBlock next : block.successors) {
                    again |= next.index <= block.index && state.compareTo(atStart[next.index]) > 0;
                    atStart[next.index] = atStart[next.index].orWorse(state);
                }
            }
        }
        return whole;
    }

    private static State after(Effects step, State before) {
        return switch (step.waits()) {
            case NONE, FOR_SOME -> before;
            case DRIFTS -> before.orWorse(State.GATHERING);
            case FOR_ALL -> before == State.GATHERING ? State.WHOLE : before;
            case DRIFTS_AND_WAITS -> State.SCATTERED;
        };
    }

    /** Follows the paths from a divergent branch, lowest first, until all that do not end have met. */
    private State parted(BasicBlock branch) {
        BitSet frontier = new BitSet();
        branch.successors.stream().filter(next -> !graph.onlyEnds(next)).forEach(next -> frontier.set(next.index));
        if (frontier.cardinality() <= 1) {
            return State.WHOLE;
        }
        BitSet passed = new BitSet();
        while (frontier.cardinality() > 1) {
            BasicBlock block = graph.blocks().get(frontier.nextSetBit(0));
            for (int step = block.first(); step < block.end(); step++) {
                if (graph.step(step).waitsForLanes()) {
                    return State.SCATTERED;
                }
            }
            passed.set(block.index);
            block.successors.forEach(next -> frontier.set(next.index));
            frontier.andNot(passed);
        }
        return State.GATHERING;
    }
}
