package wavesim.gcn.lower.scalar;

import java.util.Locale;
import wavesim.ir.Val;

/** The bitwise functions that come both plain and as {@code saveexec} instructions. */
enum Logic {
    AND,
    OR,
    XOR,
    ANDN2,
    ORN2,
    NAND,
    NOR,
    XNOR;

    String mnemonic() {
        return name().toLowerCase(Locale.ROOT);
    }

    Val apply(Val a, Val b) {
        return switch (this) {
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case ANDN2 -> a.and(b.not());
            case ORN2 -> a.or(b.not());
            case NAND -> a.and(b).not();
            case NOR -> a.or(b).not();
            case XNOR -> a.xor(b).not();
        };
    }
}
