package wavesim.ptx.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Gives each cell a place in the register files, by a linear scan over the layout. */
public final class Slots {
    /** The kinds of place; each is numbered from 0. */
    public enum Pool {
        SCALAR,
        /** Vector registers that cells share when their lives do not overlap. */
        SHARED,
        /** Vector registers for cells that may be read unwritten, which no other value must make look defined. */
        EXCLUSIVE
    }

    private final Pool[] pools;
    private final int[] slots;
    private final int[] sizes = new int[Pool.values().length];
    private final int[] born;
    private final int[] dies;

    public Slots(FlowGraph graph, Liveness liveness, Uniformity uniformity, int cells) {
        pools = new Pool[cells];
        slots = new int[cells];
        born = new int[cells];
        dies = new int[cells];
        Arrays.fill(born, Integer.MAX_VALUE);
        graph.blocks().forEach(block -> measure(graph, liveness, block));
        List<Integer> sharing = new ArrayList<>();
        for (int cell = 0; cell < cells; cell++) {
            pools[cell] = uniformity.isScalar(cell)
                    ? Pool.SCALAR
                    : liveness.atEntry().get(cell) ? Pool.EXCLUSIVE : Pool.SHARED;
            if (pools[cell] == Pool.SHARED) {
                sharing.add(cell);
            } else {
                slots[cell] = sizes[pools[cell].ordinal()]++;
            }
        }
        share(sharing);
    }

    public Pool poolOf(int cell) {
        return pools[cell];
    }

    public int slotOf(int cell) {
        return slots[cell];
    }

    public int size(Pool pool) {
        return sizes[pool.ordinal()];
    }

    private void measure(FlowGraph graph, Liveness liveness, BasicBlock block) {
        extend(liveness.atStart(block), block.position());
        extend(liveness.before(block, block.end()), block.endPosition() - 1);
        for (int step = block.first(); step < block.end(); step++) {
            for (int cell : graph.step(step).uses()) {
                extend(cell, block.positionOf(step));
            }
            for (int cell : graph.step(step).defs()) {
                extend(cell, block.positionOf(step));
            }
        }
    }

    private void extend(BitSet cells, int position) {
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            extend(cell, position);
        }
    }

    private void extend(int cell, int position) {
        born[cell] = Math.min(born[cell], position);
        dies[cell] = Math.max(dies[cell], position);
    }

    /** A step's results never take the slots of its operands, so it may write and read in any order. */
    private void share(List<Integer> cells) {
        cells.sort(Comparator.comparingInt(cell -> born[cell]));
        PriorityQueue<Integer> living = new PriorityQueue<>(Comparator.comparingInt(cell -> dies[cell]));
        BitSet taken = new BitSet();
        for (int cell : cells) {
            while (!living.isEmpty() && dies[living.element()] < born[cell]) {
                taken.clear(slots[living.remove()]);
            }
            slots[cell] = taken.nextClearBit(0);
            taken.set(slots[cell]);
            living.add(cell);
            sizes[Pool.SHARED.ordinal()] = Math.max(size(Pool.SHARED), slots[cell] + 1);
        }
    }
}
