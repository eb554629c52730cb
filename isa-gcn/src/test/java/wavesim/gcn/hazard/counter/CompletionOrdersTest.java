package wavesim.gcn.hazard.counter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Holds the check against a search of every order in which hardware may finish the operations. */
class CompletionOrdersTest {
    enum Step {
        GLOBAL("global_load_dword v%d, v1, s[2:3]"),
        STORE("global_store_dword v1, v0, s[2:3]"),
        LDS("ds_read_b32 v%d, v1"),
        SCALAR("s_load_dword s%d, s[2:3], 0"),
        FLAT("flat_load_dword v%d, v[2:3]"),
        VMCNT_1("s_waitcnt vmcnt(1)"),
        VMCNT_2("s_waitcnt vmcnt(2)"),
        VMCNT_0("s_waitcnt vmcnt(0)"),
        LGKMCNT_1("s_waitcnt lgkmcnt(1)"),
        LGKMCNT_2("s_waitcnt lgkmcnt(2)"),
        LGKMCNT_0("s_waitcnt lgkmcnt(0)");

        final String text;

        Step(String text) {
            this.text = text;
        }
    }

    private record Operation(int index, boolean onVmcnt, boolean inOrder) {}

    private static final int FIRST_REGISTER = 8;

    @Property(tries = 150, seed = "1")
    void reportsALoadJustIfSomeOrderLeavesItUnfinished(
            @ForAll @Size(min = 3, max = 9) List<Step> steps, @ForAll @IntRange(max = 2) int read) {
        var body = new StringJoiner(";");
        Set<List<Operation>> worlds = Set.of(List.of());
        for (int i = 0; i < steps.size(); i++) {
            body.add(steps.get(i).text.formatted(FIRST_REGISTER + i));
            worlds = after(worlds, steps.get(i), i);
        }
        body.add("v_add_u32 v30, s%d, v%<d".formatted(FIRST_REGISTER + read));
        boolean unsafe = steps.get(read) != Step.STORE
                && worlds.stream().flatMap(List::stream).anyMatch(it -> it.index() == read);
        assertThat(Kernels.run("gfx942", body.toString()).findings()).hasSize(unsafe ? 1 : 0);
    }

    private static Set<List<Operation>> after(Set<List<Operation>> worlds, Step step, int index) {
        List<Operation> issued = switch (step) {
            case GLOBAL, STORE -> List.of(new Operation(index, true, true));
            case LDS -> List.of(new Operation(index, false, true));
            case SCALAR -> List.of(new Operation(index, false, false));
            case FLAT -> List.of(new Operation(index, true, false), new Operation(index, false, false));
            default -> List.of();
        };
        Set<List<Operation>> next = new HashSet<>();
        for (List<Operation> world : worlds) {
            finishAny(Stream.concat(world.stream(), issued.stream()).toList(), next);
        }
        if (issued.isEmpty()) {
            boolean onVmcnt = step.name().startsWith("VMCNT");
            int limit = step.name().charAt(step.name().length() - 1) - '0';
            next.removeIf(world ->
                    world.stream().filter(it -> it.onVmcnt() == onVmcnt).count() > limit);
        }
        return next;
    }

    private static void finishAny(List<Operation> world, Set<List<Operation>> reached) {
        if (!reached.add(world)) {
            return;
        }
        for (Operation it : world) {
            boolean blocked = it.inOrder()
                    && world.stream()
                            .anyMatch(older ->
                                    older.inOrder() && older.onVmcnt() == it.onVmcnt() && older.index() < it.index());
            if (!blocked) {
                finishAny(world.stream().filter(other -> !other.equals(it)).toList(), reached);
            }
        }
    }
}
