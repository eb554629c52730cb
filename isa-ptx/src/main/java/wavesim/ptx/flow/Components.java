package wavesim.ptx.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds strongly connected components, by Tarjan's algorithm without recursion. */
public final class Components<T> {
    private static final int FINISHED = Integer.MAX_VALUE;

    private final Function<T, List<T>> successors;
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> open = new ArrayList<>();
    private final Deque<Visit<T>> path = new ArrayDeque<>();
    private final List<List<T>> found = new ArrayList<>();

    private static final class Visit<T> {
        final List<T> successors;
        final int number;
        int next;
        int lowest;

        Visit(List<T> successors, int number) {
            this.successors = successors;
            this.number = number;
            this.lowest = number;
        }
    }

    private Components(Function<T, List<T>> successors) {
        this.successors = successors;
    }

    /** Those that a root reaches, each after all that it reaches, and each starting with the node at which it was entered. */
    public static <T> List<List<T>> reachedFrom(T root, Function<T, List<T>> successors) {
        return new Components<>(successors).search(root);
    }

    private List<List<T>> search(T root) {
        enter(root);
        while (!path.isEmpty()) {
            Visit<T> visit = path.getLast();
            if (visit.next == visit.successors.size()) {
                leave(path.removeLast());
                continue;
            }
            T successor = visit.successors.get(visit.next++);
            Integer number = numbers.get(successor);
            if (number == null) {
                enter(successor);
            } else {
                visit.lowest = Math.min(visit.lowest, number);
            }
        }
        return found;
    }

    /** A node's number is its place among the open ones. */
    private void enter(T node) {
        numbers.put(node, open.size());
        path.addLast(new Visit<>(successors.apply(node), open.size()));
        open.add(node);
    }

    private void leave(Visit<T> visit) {
        if (visit.lowest < visit.number) {
            path.getLast().lowest = Math.min(path.getLast().lowest, visit.lowest);
            return;
        }
        List<T> members = open.subList(visit.number, open.size());
        members.forEach(member -> numbers.put(member, FINISHED));
        found.add(List.copyOf(members));
        members.clear();
    }
}
