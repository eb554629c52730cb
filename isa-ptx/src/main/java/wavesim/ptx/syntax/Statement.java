package wavesim.ptx.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wavesim.diag.InputException;
import wavesim.diag.Site;

/** One instruction as it is written. */
public final class Statement {
    private final Place place;
    private final @Nullable Operand guard;
    private final String opcode;
    private final List<String> modifiers;
    private final List<Operand> operands;

    record Place(Source source, int start, int end, Source.DebugLine debug) {}

    Statement(Place place, @Nullable Operand guard, String opcode, List<String> modifiers, List<Operand> operands) {
        this.place = place;
        this.guard = guard;
        this.opcode = opcode;
        this.modifiers = modifiers;
        this.operands = operands;
    }

    public @Nullable Operand guard() {
        return guard;
    }

    public String opcode() {
        return opcode;
    }

    /** Each with its dot; types are among them. */
    public List<String> modifiers() {
        return modifiers;
    }

    public List<Operand> operands() {
        return operands;
    }

    /** The opcode with its modifiers. */
    public String mnemonic() {
        return opcode + String.join("", modifiers);
    }

    public Site site() {
        return place.source().site(place.start(), place.end(), place.debug());
    }

    public InputException error(String message) {
        return new InputException(site(), mnemonic() + ": " + message);
    }
}
