package wavesim.gcn.lint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wavesim.gcn.hazard.Check;
import wavesim.gcn.hazard.Mend;
import wavesim.gcn.hazard.Placed;
import wavesim.gcn.hazard.Violation;
import wavesim.gcn.lint.Graph.Node;

/** The fixed point of a check over a graph. It can also try out a change to the code, at the cost of what that reaches. */
final class Analysis<S> {
    private record Result<S>(@Nullable S before, List<Violation> violations) {}

    private final Graph graph;
    private final Check<S> check;
    private final Map<Placed, List<Placed>> replacements;
    private final List<Result<S>> results;

    Analysis(Graph graph, Check<S> check) {
        this(graph, check, Map.of());
    }

    /** @param replacements what stands in the place of some instructions */
    Analysis(Graph graph, Check<S> check, Map<Placed, List<Placed>> replacements) {
        this.graph = graph;
        this.check = check;
        this.replacements = new HashMap<>(replacements);
        results = new ArrayList<>(Collections.nCopies(graph.nodes().size(), new Result<>(null, List.of())));
        for (Node root : graph.roots()) {
            results.set(root.index, new Result<>(check.initial(), List.of()));
        }
        propagate(graph.roots(), results::set, (_, _) -> true);
    }

    /** What is wrong with an instruction, on any path. */
    List<Violation> violations(Placed instruction) {
        List<Violation> all = new ArrayList<>();
        graph.copiesOf(instruction)
                .forEach(node -> all.addAll(results.get(node.index).violations()));
        return all;
    }

    /**
     * Replaces instructions, unless some place then needs a mend that it did not need before.
     *
     * @param matters the violations that count
     * @return whether it did
     */
    boolean tryReplacing(Map<Placed, List<Placed>> changes, Predicate<Violation> matters) {
        Map<Placed, List<Placed>> replaced = new HashMap<>();
        List<Node> changed = new ArrayList<>();
        changes.forEach((instruction, replacement) -> {
            replaced.put(instruction, bodyOf(instruction));
            replacements.put(instruction, replacement);
            changed.addAll(graph.copiesOf(instruction));
        });
        Map<Integer, Result<S>> undo = new HashMap<>();
        boolean harmless = propagate(
                changed,
                (index, result) -> undo.putIfAbsent(index, results.set(index, result)),
                (before, now) -> mends(before, matters).containsAll(mends(now, matters)));
        if (!harmless) {
            undo.forEach(results::set);
            replacements.putAll(replaced);
        }
        return harmless;
    }

    private static List<Mend> mends(List<Violation> violations, Predicate<Violation> matters) {
        return violations.stream().filter(matters).map(Violation::mend).toList();
    }

    /** Sweeps the nodes in order until nothing changes, or until a change in a node's violations is not acceptable. */
    private boolean propagate(
            List<Node> from,
            BiConsumer<Integer, Result<S>> store,
            BiPredicate<List<Violation>, List<Violation>> acceptable) {
        NavigableSet<Integer> pending = new TreeSet<>();
        from.forEach(node -> pending.add(node.index));
        int index = -1;
        while (!pending.isEmpty()) {
            index = Objects.requireNonNullElse(pending.higher(index), pending.first());
            pending.remove(index);
            Node node = graph.nodes().get(index);
            Result<S> old = results.get(index);
            List<Violation> violations = new ArrayList<>(0);
            S after = across(node, Objects.requireNonNull(old.before()), violations);
            if (!violations.isEmpty() || !old.violations().isEmpty()) {
                if (!acceptable.test(old.violations(), violations)) {
                    return false;
                }
                store.accept(index, new Result<>(old.before(), violations));
            }
            for (Node successor : node.successors) {
                Result<S> known = results.get(successor.index);
                S state = known.before() == null || !successor.isMerge() ? after : check.join(known.before(), after);
                if (!state.equals(known.before())) {
                    store.accept(successor.index, new Result<>(state, known.violations()));
                    pending.add(successor.index);
                }
            }
        }
        return true;
    }

    private S across(Node node, S before, List<Violation> violations) {
        S state = before;
        for (Placed instruction : bodyOf(node.instruction)) {
            state = check.after(state, instruction, violations::add);
        }
        for (Placed instruction : graph.epilogue(node)) {
            state = check.after(state, instruction, _ -> {});
        }
        return state;
    }

    private List<Placed> bodyOf(Placed instruction) {
        return replacements.getOrDefault(instruction, List.of(instruction));
    }
}
