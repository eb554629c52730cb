package wavesim.gcn.hazard.counter;

import java.util.function.Consumer;
import wavesim.diag.Finding;
import wavesim.gcn.encoding.Role;
import wavesim.gcn.hazard.Check;
import wavesim.gcn.hazard.Mend;
import wavesim.gcn.hazard.Placed;
import wavesim.gcn.hazard.RegisterSet;
import wavesim.gcn.hazard.Violation;

/** Finds loads with {@code tfe} whose registers are not known to be zero beforehand. */
public final class TfeCheck implements Check<Zeros> {
    private final Zeroing zeroing;

    public TfeCheck(Zeroing zeroing) {
        this.zeroing = zeroing;
    }

    @Override
    public Zeros initial() {
        return Zeros.NONE;
    }

    @Override
    public Zeros after(Zeros before, Placed it, Consumer<Violation> found) {
        if (zeroing == Zeroing.NOTHING) {
            return before;
        }
        if (it.instruction().has(Role.STATUS)) {
            RegisterSet status = it.registers(Role.STATUS);
            RegisterSet needed = zeroing == Zeroing.STATUS ? status : status.union(it.registers(Role.DST));
            RegisterSet stale = needed.minus(before.known());
            if (!stale.isEmpty()) {
                String message = "%s writes %s; set %s to zero before it"
                        .formatted(
                                it,
                                stale.intersects(status)
                                        ? "its status only in lanes that fail"
                                        : "no data in lanes that fail",
                                stale);
                found.accept(new Violation(
                        new Finding(Finding.Kind.TFE_NOT_ZEROED, it.site(), null, message), new Mend.ByHand()));
            }
        }
        return before.after(it);
    }

    @Override
    public Zeros join(Zeros a, Zeros b) {
        return a.join(b);
    }
}
