package wavesim.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns a block's register reads and writes into nodes, forwarding values and dropping writes that nothing can see. */
final class RegisterFile {
    /** A register holds {@code value} in the lanes of {@code mask}; {@code write} put it there and is still unobserved. */
    private record Known(
            Node value, List<Node> mask, @Nullable Node write) {}

    private final Graph graph;
    private final List<Node> everyLane;
    private final Map<Register, Known> known = new HashMap<>();

    RegisterFile(Graph graph) {
        this.graph = graph;
        this.everyLane = List.of(graph.constant(-1), graph.constant(-1));
    }

    List<Node> everyLane() {
        return everyLane;
    }

    /** A node that equals the register in the lanes of {@code mask}. */
    Node read(Register register, List<Node> mask) {
        Known last = known.get(register);
        if (last != null && covers(last.mask(), mask)) {
            return last.value();
        }
        Node read = graph.add(new Op.Read(register), register.varying(), List.of());
        known.put(register, new Known(read, everyLane, null));
        return read;
    }

    void write(Register register, Node value, List<Node> mask) {
        if (value.isVarying() && !register.varying()) {
            throw new IllegalArgumentException("a varying value cannot go to " + register);
        }
        Known last = known.get(register);
        if (last != null && last.write() != null && covers(mask, last.mask())) {
            graph.remove(last.write());
        }
        Node write = graph.add(new Op.Write(register), register.varying(), List.of(value, mask.get(0), mask.get(1)));
        known.put(register, new Known(value, mask, write));
    }

    void discard(Predicate<Register> dead) {
        known.forEach((register, last) -> {
            if (last.write() != null && dead.test(register)) {
                graph.remove(last.write());
            }
        });
    }

    private boolean covers(List<Node> mask, List<Node> other) {
        return mask.equals(everyLane) || mask.equals(other);
    }
}
