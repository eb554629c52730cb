package wavesim.api;

import java.util.Collection;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import wavesim.diag.Finding;
import wavesim.diag.Gate;
import wavesim.diag.InputException;
import wavesim.spi.Isa;

/** Makes {@link Gate}s from ids that users give. */
public final class Gates {
    private Gates() {}

    /**
     * Checks the ids.
     *
     * @throws InputException for one that is no rule, no kind of finding, and not {@link Gate#NOTES}
     */
    public static Gate of(Collection<String> errors, Collection<String> ignored) {
        Set<String> unknown = new TreeSet<>(errors);
        unknown.addAll(ignored);
        if (!unknown.isEmpty()) {
            SortedSet<String> known = ids();
            unknown.removeAll(known);
            if (!unknown.isEmpty()) {
                throw new InputException("unknown rule '%s'; the rules are %s"
                        .formatted(unknown.iterator().next(), String.join(", ", known)));
            }
        }
        return new Gate(Set.copyOf(errors), Set.copyOf(ignored));
    }

    private static SortedSet<String> ids() {
        SortedSet<String> ids = new TreeSet<>(Set.of(Gate.NOTES));
        for (Finding.Kind kind : Finding.Kind.values()) {
            ids.add(kind.id());
        }
        for (Isa isa : ServiceLoader.load(Isa.class, Isa.class.getClassLoader())) {
            ids.addAll(isa.ruleIds());
        }
        return ids;
    }
}
