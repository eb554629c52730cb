package wavesim.exec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wavesim.ir.Node;
import wavesim.ir.Op;
import wavesim.ir.Register;
import wavesim.jit.VectorForms;

/**
 * Orders a block's nodes so that arithmetic gathers into few long runs, which the compiled tier fuses. Even phases hold
 * what can be fused and odd ones the rest; each node goes in the earliest phase that its dependencies allow.
 */
final class Phases {
    private final Map<Node, Integer> phases = new HashMap<>();

    /** For each register, the earliest phases of its next read and of its next write. */
    private final Map<Register, Integer> readable = new HashMap<>();

    private final Map<Register, Integer> writable = new HashMap<>();
    private int lastEffect;

    private Phases() {}

    static List<Node> order(List<Node> nodes) {
        Phases order = new Phases();
        List<Node> body = new ArrayList<>(nodes.subList(0, nodes.size() - 1));
        body.forEach(order::place);
        body.sort(Comparator.comparingInt(order::phaseOf));
        body.add(nodes.getLast());
        return body;
    }

    private void place(Node node) {
        Op op = node.op();
        boolean inOrder = op instanceof Op.Effect && !(op instanceof Op.Write);
        int earliest = inOrder ? lastEffect : 0;
        for (Node input : node.inputs()) {
            // A fused run has a ballot's result only at its end.
            earliest = Math.max(earliest, phaseOf(input) + (input.op() instanceof Op.Ballot ? 1 : 0));
        }
        if (op instanceof Op.Read read) {
            earliest = readable.getOrDefault(read.register(), 0);
        } else if (op instanceof Op.Write write) {
            earliest = Math.max(earliest, writable.getOrDefault(write.register(), 0));
        }
        boolean anywhere = op instanceof Op.Part;
        int phase = anywhere || earliest % 2 == (fuses(node) ? 0 : 1) ? earliest : earliest + 1;
        phases.put(node, phase);

        lastEffect = inOrder ? phase : lastEffect;
        if (op instanceof Op.Write write) {
            readable.put(write.register(), phase);
            writable.put(write.register(), phase);
        }
        // Overwriting a register only after the uses of its old value saves copying that value.
        keepUntil(node, phase);
        node.inputs().forEach(input -> keepUntil(input, phase));
    }

    private void keepUntil(Node node, int phase) {
        if (node.op() instanceof Op.Read read) {
            writable.merge(read.register(), phase, Math::max);
        }
    }

    private int phaseOf(Node node) {
        return phases.getOrDefault(node, 0);
    }

    private static boolean fuses(Node node) {
        return switch (node.op()) {
            case Op.Apply apply -> !node.isVarying() || VectorForms.covers(apply.primitive(), false);
            case Op.ApplyWide apply -> node.isVarying() && VectorForms.covers(apply.primitive(), true);
            case Op.Constant _, Op.ArgumentWord _, Op.Read _, Op.Write _, Op.Ballot _, Op.LaneBit _ -> true;
            default -> false;
        };
    }
}
