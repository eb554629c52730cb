package wavesim.gcn.abi;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wavesim.diag.InputException;
import wavesim.gcn.object.CodeObject;
import wavesim.gcn.object.Layout;
import wavesim.gcn.object.Symbol;

/**
 * The places of {@code .amdgpu_lds} variables. All kernels share the code that refers to them, so they follow the
 * largest static LDS of any kernel.
 *
 * @param end of the last variable; 0 where there is none
 */
record LdsVariables(Map<String, Long> offsets, long end) {
    static LdsVariables of(CodeObject object, long staticBytes) {
        var offsets = new HashMap<String, Long>();
        long end = staticBytes;
        for (Symbol variable : variables(object)) {
            if (!Layout.isAlignment(variable.value()) || variable.size() < 0 || variable.size() > Integer.MAX_VALUE) {
                throw new InputException("%s: the LDS variable '%s' has a bad size or alignment"
                        .formatted(object.file(), variable.name()));
            }
            end = Layout.alignUp(end, variable.value());
            offsets.put(variable.name(), end);
            end += variable.size();
        }
        return new LdsVariables(offsets, offsets.isEmpty() ? 0 : end);
    }

    /** Those of no size stand for dynamic LDS: they come last, the most aligned first, and so at one address. */
    private static List<Symbol> variables(CodeObject object) {
        return object.symbols().stream()
                .filter(symbol -> symbol.kind() == Symbol.Kind.LDS)
                .sorted(Comparator.comparing((Symbol symbol) -> symbol.size() == 0)
                        .thenComparing(Symbol::value, Comparator.reverseOrder()))
                .toList();
    }
}
