package wavesim.ptx.flow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Orders blocks so that always running the lowest makes lanes reconverge: topologically, with each loop in one piece and
 * one latch as its last block. An irreducible loop is treated as if its first entry were the only one, which can cost
 * convergence but never a result. Blocks that only end their lanes come first, to get those lanes out of the way.
 */
final class BlockOrder {
    private final List<BasicBlock> order = new ArrayList<>();

    /** Components that are still to be placed, the next one last. */
    private final List<List<BasicBlock>> pending;

    private BlockOrder(BasicBlock entry) {
        pending = Components.reachedFrom(entry, BasicBlock::successors);
    }

    static List<BasicBlock> of(BasicBlock entry, Predicate<BasicBlock> onlyEnds) {
        List<BasicBlock> order = new BlockOrder(entry).place();
        order.sort(Comparator.comparing(block -> !onlyEnds.test(block)));
        return order;
    }

    private List<BasicBlock> place() {
        while (!pending.isEmpty()) {
            List<BasicBlock> component = pending.removeLast();
            if (component.size() == 1) {
                order.add(component.getFirst());
            } else {
                openLoop(component);
            }
        }
        return order;
    }

    /** Without the edges back to its header, a loop falls apart into smaller components. */
    private void openLoop(List<BasicBlock> loop) {
        BasicBlock header = loop.getFirst();
        Set<BasicBlock> body = new HashSet<>(loop.subList(1, loop.size()));
        List<List<BasicBlock>> parts = Components.reachedFrom(
                header,
                block -> block.successors.stream().filter(body::contains).toList());
        List<BasicBlock> returning =
                loop.stream().filter(block -> block.successors.contains(header)).toList();
        BasicBlock last = returning.getFirst();
        if (returning.size() > 1 || parts.getFirst().size() > 1 || last.successors.contains(last)) {
            BasicBlock latch = new BasicBlock(0, 0);
            returning.forEach(block -> Collections.replaceAll(block.successors, header, latch));
            latch.successors.add(header);
            pending.add(List.of(latch));
        }
        pending.addAll(parts);
    }
}
