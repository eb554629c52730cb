package wavesim.ptx.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wavesim.ptx.syntax.Variable;

/** Variables laid side by side, each at its alignment. */
final class Area {
    private final Map<Variable, Long> offsets = new HashMap<>();
    private long bytes;
    private int alignment = 1;

    Area(List<Variable> variables) {
        variables.forEach(this::add);
    }

    void add(Variable variable) {
        padTo(variable.shape().alignment());
        offsets.put(variable, bytes);
        bytes += variable.bytes();
    }

    void padTo(int multiple) {
        alignment = Math.max(alignment, multiple);
        bytes = Math.ceilDiv(bytes, multiple) * multiple;
    }

    boolean contains(Variable variable) {
        return offsets.containsKey(variable);
    }

    long offsetOf(Variable variable) {
        return Objects.requireNonNull(offsets.get(variable));
    }

    /** A size that does not fit an int fits no GPU either. */
    int bytes() {
        return Math.clamp(bytes, 0, Integer.MAX_VALUE);
    }

    int alignment() {
        return alignment;
    }
}
