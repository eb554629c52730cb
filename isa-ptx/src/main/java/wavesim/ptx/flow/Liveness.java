package wavesim.ptx.flow;

import java.util.Arrays;
import java.util.BitSet;

/** The cells whose values a lane may still need. */
public final class Liveness {
    private final FlowGraph graph;
    private final BitSet[] atStart;

    public Liveness(FlowGraph graph) {
        this.graph = graph;
        atStart = new BitSet[graph.blocks().size()];
        Arrays.setAll(atStart, _ -> new BitSet());
        boolean changed = true;
        while (changed) {
            changed = false;
            for (BasicBlock block : graph.blocks().reversed()) {
                BitSet live = before(block, block.first());
                changed |= !live.equals(atStart[block.index]);
                atStart[block.index] = live;
            }
        }
    }

    /** Before a step of a block, or at its {@link BasicBlock#end}. */
    public BitSet before(BasicBlock block, int step) {
        BitSet live = new BitSet();
        for (BasicBlock successor : block.successors) {
            live.or(atStart[successor.index]);
        }
        for (int i = block.end() - 1; i >= step; i--) {
            for (int cell : graph.step(i).defs()) {
                live.clear(cell);
            }
            for (int cell : graph.step(i).uses()) {
                live.set(cell);
            }
        }
        return live;
    }

    BitSet atStart(BasicBlock block) {
        return atStart[block.index];
    }

    /** The cells that some path reads before it writes them. */
    public BitSet atEntry() {
        return atStart(graph.entry());
    }

    /** The cells that one step alone writes, and that no path reads earlier. */
    public BitSet assignedOnce() {
        BitSet once = new BitSet();
        BitSet again = (BitSet) atEntry().clone();
        for (int i = 0; i < graph.stepCount(); i++) {
            for (int cell : graph.step(i).defs()) {
                (once.get(cell) ? again : once).set(cell);
            }
        }
        once.andNot(again);
        return once;
    }
}
