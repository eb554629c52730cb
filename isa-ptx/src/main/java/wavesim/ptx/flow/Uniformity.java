package wavesim.ptx.flow;

import java.util.BitSet;

/**
 * The cells that can live in scalar registers, which all paths of a wave share. Such a cell either always gets the same
 * value, or is written only by a whole wave, from other such cells.
 */
public final class Uniformity {
    private final FlowGraph graph;
    private final BitSet scalar = new BitSet();
    private BitSet whole;

    public Uniformity(FlowGraph graph, Liveness liveness, int cells, boolean isKernel) {
        this.graph = graph;
        BitSet invariant = invariantCells(liveness.assignedOnce());
        scalar.set(0, cells);
        scalar.andNot(liveness.atEntry());
        Convergence convergence = new Convergence(graph, isKernel);
        do {
            whole = convergence.wholeSteps(step -> dependsOnlyOn(scalar, step));
        } while (demote(invariant));
    }

    public boolean isScalar(int cell) {
        return scalar.get(cell);
    }

    /** Whether every lane that has not ended is active when the step starts. */
    public boolean isWholeAt(int step) {
        return whole.get(step);
    }

    /** A single definition comes before its uses in the layout, so one pass finds them all. */
    private BitSet invariantCells(BitSet assignedOnce) {
        BitSet invariant = new BitSet();
        for (BasicBlock block : graph.blocks()) {
            for (int i = block.first(); i < block.end(); i++) {
                if (dependsOnlyOn(invariant, graph.step(i))) {
                    for (int cell : graph.step(i).defs()) {
                        invariant.set(cell, assignedOnce.get(cell));
                    }
                }
            }
        }
        return invariant;
    }

    /** Whether any cell turned out not to be scalar. */
    private boolean demote(BitSet invariant) {
        int before = scalar.cardinality();
        for (BasicBlock block : graph.blocks()) {
            for (int i = block.first(); i < block.end(); i++) {
                if (!whole.get(i) || !dependsOnlyOn(scalar, graph.step(i))) {
                    for (int cell : graph.step(i).defs()) {
                        scalar.set(cell, invariant.get(cell));
                    }
                }
            }
        }
        return scalar.cardinality() < before;
    }

    private static boolean dependsOnlyOn(BitSet cells, Effects step) {
        for (int cell : step.uses()) {
            if (!cells.get(cell)) {
                return false;
            }
        }
        return step.pure();
    }
}
