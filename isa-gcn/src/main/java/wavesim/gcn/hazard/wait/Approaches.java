package wavesim.gcn.hazard.wait;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wavesim.gcn.hazard.Placed;
import wavesim.gcn.hazard.Tag;

/** Walks all paths from each producer as if the code had no {@code s_nop}, to find what the rules ask of those it has. */
final class Approaches {
    /** A path on which a rule is met only if these {@code s_nop}s supply the states that the demand misses. */
    record Approach(Demand demand, List<Placed> nops) {}

    /** The way from a producer to just before an instruction. */
    private record Path(Placed next, Gap gap, List<Placed> nops) {
        /** Whether any padding that is enough for this path is enough for the other. */
        boolean isTighterThan(Path other) {
            return gap.worst(other.gap).equals(gap) && other.nops.containsAll(nops);
        }
    }

    private final WaitRules rules;
    private final Map<Placed, List<Placed>> successors;
    private final List<Approach> found = new ArrayList<>();

    private Approaches(WaitRules rules, Map<Placed, List<Placed>> successors) {
        this.rules = rules;
        this.successors = successors;
    }

    static List<Approach> in(Map<Placed, List<Placed>> successors, WaitRules rules) {
        var approaches = new Approaches(rules, successors);
        for (Placed producer : successors.keySet()) {
            approaches.walkFrom(producer);
        }
        return approaches.found;
    }

    private void walkFrom(Placed producer) {
        Deque<Path> pending = new ArrayDeque<>();
        Map<Placed, List<Path>> seen = new HashMap<>();
        goOn(producer, rules.gapAfter(producer), List.of(), pending);
        while (!pending.isEmpty()) {
            Path path = pending.remove();
            if (!isNew(path, seen)) {
                continue;
            }
            Placed next = path.next();
            if (next.is(Tag.NOP)) {
                List<Placed> nops = new ArrayList<>(path.nops());
                nops.add(next);
                goOn(next, path.gap(), nops, pending);
            } else {
                for (Demand demand : rules.unmet(producer, path.gap(), next)) {
                    found.add(new Approach(demand, path.nops()));
                }
                goOn(next, path.gap().past(producer, next), path.nops(), pending);
            }
        }
    }

    private void goOn(Placed from, Gap gap, List<Placed> nops, Deque<Path> pending) {
        if (!gap.isSafe()) {
            for (Placed next : successors.getOrDefault(from, List.of())) {
                pending.add(new Path(next, gap, nops));
            }
        }
    }

    private static boolean isNew(Path path, Map<Placed, List<Path>> seen) {
        List<Path> earlier = seen.computeIfAbsent(path.next(), _ -> new ArrayList<>(1));
        for (Path other : earlier) {
            if (other.isTighterThan(path)) {
                return false;
            }
        }
        return earlier.add(path);
    }
}
