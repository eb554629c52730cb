package wavesim.ptx.syntax;

import java.util.List;

/** What a function or a kernel takes and returns. */
public record Signature(List<Variable> results, List<Variable> parameters) {
    /** Whether a call made for one can enter the other. */
    public boolean matches(Signature other) {
        return sizes(results).equals(sizes(other.results)) && sizes(parameters).equals(sizes(other.parameters));
    }

    private static List<Integer> sizes(List<Variable> variables) {
        return variables.stream().map(Variable::words).toList();
    }
}
