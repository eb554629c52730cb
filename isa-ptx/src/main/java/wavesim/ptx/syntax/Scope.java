package wavesim.ptx.syntax;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names declared in a module, or between a pair of braces. */
final class Scope {
    private static final int MAX_INDEX_DIGITS = 9;

    private final @Nullable Scope outer;
    private final Map<String, Symbol> symbols = new HashMap<>();
    private final Map<String, Range> ranges = new HashMap<>();
    private final Map<String, Integer> labels = new HashMap<>();

    /** The variables of {@code %r<100>}, each made when it is first named. */
    record Range(Variable.Shape shape, long count, int position) {}

    Scope(@Nullable Scope outer) {
        this.outer = outer;
    }

    /** False if the name is taken in this scope. */
    boolean declare(Symbol symbol) {
        return findHere(symbol.name()) == null && symbols.put(symbol.name(), symbol) == null;
    }

    boolean declare(String prefix, Range range) {
        return ranges.putIfAbsent(prefix, range) == null;
    }

    boolean declareLabel(String name, int statement) {
        return labels.putIfAbsent(name, statement) == null;
    }

    @Nullable
    Symbol find(String name) {
        Symbol found = findHere(name);
        return found != null || outer == null ? found : outer.find(name);
    }

    @Nullable
    Integer findLabel(String name) {
        Integer found = labels.get(name);
        return found != null || outer == null ? found : outer.findLabel(name);
    }

    private @Nullable Symbol findHere(String name) {
        Symbol found = symbols.get(name);
        if (found != null || ranges.isEmpty()) {
            return found;
        }
        int last = name.length() - 1;
        for (int i = last; i > 0 && i > last - MAX_INDEX_DIGITS && Lexer.isDigit(name.charAt(i)); i--) {
            Range range = name.charAt(i) == '0' && i < last ? null : ranges.get(name.substring(0, i));
            if (range != null && Integer.parseInt(name, i, name.length(), 10) < range.count()) {
                Variable member = new Variable(name, range.shape(), range.position());
                symbols.put(name, member);
                return member;
            }
        }
        return null;
    }
}
