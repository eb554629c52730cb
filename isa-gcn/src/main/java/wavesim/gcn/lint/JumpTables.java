package wavesim.gcn.lint;

import java.util.Collection;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import wavesim.gcn.object.Relocation;
import wavesim.gcn.object.Symbol;

/** Where a jump through a register can go within its function, when the address is not known exactly. */
final class JumpTables {
    private final Instructions code;

    /** The addresses that pointers in data hold. */
    private final NavigableSet<Long> pointedAt = new TreeSet<>();

    JumpTables(Instructions code) {
        this.code = code;
        for (Relocation relocation : code.object().relocations()) {
            if (relocation.type().basis() == Relocation.Basis.ABSOLUTE
                    && relocation.symbol().kind() == Symbol.Kind.ADDRESS) {
                pointedAt.add(relocation.symbol().value() + relocation.addend());
            }
        }
    }

    /**
     * The instructions of a function that pointers and tables name.
     *
     * @param taken the addresses that the function works out
     */
    Set<Long> targets(long function, Collection<Long> taken) {
        Set<Long> targets = new TreeSet<>(pointedAt.subSet(function, code.functionEnd(function)));
        for (long table : taken) {
            if (code.isWritten(table)) {
                targets.add(table);
            } else {
                addEntries(table, function, targets);
            }
        }
        targets.removeIf(target -> !isWithin(target, function));
        return targets;
    }

    /** A table has 32-bit distances from its own start, and ends at the first that leads nowhere. */
    private void addEntries(long table, long function, Set<Long> targets) {
        for (long at = table; code.dwordAt(at).isPresent() && !targets.contains(at); at += Integer.BYTES) {
            Relocation relocation = code.relocationAt(at);
            long distance = relocation == null
                    ? code.dwordAt(at).getAsInt()
                    : relocation.symbol().value() + relocation.addend() - at;
            if (distance == 0 || !isWithin(table + distance, function)) {
                return;
            }
            targets.add(table + distance);
        }
    }

    private boolean isWithin(long address, long function) {
        return address > function && address < code.functionEnd(function) && code.canStartAt(address);
    }
}
