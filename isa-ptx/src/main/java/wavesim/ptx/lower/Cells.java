package wavesim.ptx.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wavesim.ptx.syntax.Variable;

/** Numbers the words of one procedure's registers and parameters, as they are first used. */
final class Cells {
    private final Map<Variable, Integer> firstOf = new HashMap<>();
    private final List<Variable> owners = new ArrayList<>();

    int of(Variable variable, int word) {
        Integer first = firstOf.get(variable);
        if (first == null) {
            first = owners.size();
            firstOf.put(variable, first);
            owners.addAll(Collections.nCopies(variable.words(), variable));
        }
        return first + word;
    }

    Variable ownerOf(int cell) {
        return owners.get(cell);
    }

    int count() {
        return owners.size();
    }
}
