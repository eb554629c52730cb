package wavesim.check;

import java.util.Locale;
import wavesim.diag.Site;
import wavesim.exec.LaneAccess;

/**
 * An instruction that accesses memory, and how.
 *
 * @param number stands for it in a stamp
 */
record Origin(int number, Site site, LaneAccess.Kind kind, boolean atomic) {
    boolean isLoad() {
        return kind == LaneAccess.Kind.LOAD;
    }

    boolean isStore() {
        return kind == LaneAccess.Kind.STORE;
    }

    /**
     * Whether the two may be unordered, although one of them writes.
     *
     * @param marked false where any store may be an atomic one
     */
    boolean tolerates(Origin other, boolean marked) {
        return toleratesAsAtomic(other, marked) || other.toleratesAsAtomic(this, marked);
    }

    private boolean toleratesAsAtomic(Origin other, boolean marked) {
        return atomic && (other.atomic || (other.isLoad() ? kind == LaneAccess.Kind.ATOMIC : !marked));
    }

    @Override
    public String toString() {
        return (atomic && kind != LaneAccess.Kind.ATOMIC ? "atomic " : "")
                + kind.name().toLowerCase(Locale.ROOT);
    }
}
