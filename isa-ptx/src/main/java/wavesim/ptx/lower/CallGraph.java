package wavesim.ptx.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import wavesim.ptx.flow.Components;
import wavesim.ptx.syntax.Procedure;
import wavesim.ptx.syntax.PtxModule;

/** A kernel and the functions that it may call, in groups that may call each other in a ring. */
final class CallGraph {
    private final Map<Procedure, List<Procedure>> callees = new HashMap<>();
    private final Map<Procedure, Integer> groupOf = new HashMap<>();
    private final List<List<Procedure>> groups;

    CallGraph(PtxModule module, Procedure kernel) {
        groups = Components.reachedFrom(kernel, caller -> {
            Set<Procedure> called = new LinkedHashSet<>();
            caller.calls().forEach(call -> called.addAll(module.callees(call)));
            callees.put(caller, List.copyOf(called));
            return calleesOf(caller);
        });
        for (int i = 0; i < groups.size(); i++) {
            for (Procedure member : groups.get(i)) {
                groupOf.put(member, i);
            }
        }
    }

    /** Callees come before their callers, recursion aside, and so the kernel is last. */
    List<Procedure> procedures() {
        List<Procedure> all = new ArrayList<>();
        groups.forEach(group -> all.addAll(group.reversed()));
        return all;
    }

    /** Whether the caller may be entered again before one of these returns. */
    boolean reenters(Procedure caller, List<Procedure> called) {
        return called.stream().anyMatch(callee -> group(callee) == group(caller));
    }

    boolean isRecursive() {
        return callees.keySet().stream().anyMatch(caller -> reenters(caller, calleesOf(caller)));
    }

    /**
     * Stacks up something that each procedure needs, such as registers, so that it never overlaps that of a callee in
     * another group. It gives the start of each procedure's share; the kernel's is the highest.
     */
    ToLongFunction<Procedure> stack(ToLongFunction<Procedure> size) {
        long[] starts = new long[groups.size()];
        long[] ends = new long[groups.size()];
        for (int i = 0; i < groups.size(); i++) {
            long largest = 0;
            for (Procedure member : groups.get(i)) {
                largest = Math.max(largest, size.applyAsLong(member));
                for (Procedure callee : calleesOf(member)) {
                    starts[i] = Math.max(starts[i], ends[group(callee)]);
                }
            }
            ends[i] = starts[i] + largest;
        }
        return procedure -> starts[group(procedure)];
    }

    private List<Procedure> calleesOf(Procedure caller) {
        return Objects.requireNonNull(callees.get(caller));
    }

    private int group(Procedure procedure) {
        return Objects.requireNonNull(groupOf.get(procedure));
    }
}
