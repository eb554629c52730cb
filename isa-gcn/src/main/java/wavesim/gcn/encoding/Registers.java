package wavesim.gcn.encoding;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wavesim.gcn.encoding.Operand.Bank;
import wavesim.gcn.encoding.Operand.Register;

/** Which registers exist, and what they are called. */
public final class Registers {
    public static final int VECTOR_COUNT = 256;
    public static final int TTMP_COUNT = 16;

    private static final Map<String, Operand> NAMED = named();

    private Registers() {}

    /** A register or a special source that has a name in place of a number. */
    public static @Nullable Operand find(String name) {
        return NAMED.get(name);
    }

    public static String name(Register register) {
        String own = ownName(register);
        if (own != null) {
            return own;
        }
        boolean ttmp = register.bank() == Bank.SGPR && register.number() >= Register.TTMP0;
        String prefix = switch (register.bank()) {
            case SGPR -> ttmp ? "ttmp" : "s";
            case VGPR -> "v";
            case AGPR -> "a";
        };
        int first = register.number() - (ttmp ? Register.TTMP0 : 0);
        return register.dwords() == 1
                ? prefix + first
                : prefix + "[" + first + ":" + (first + register.dwords() - 1) + "]";
    }

    static String name(Operand.Special special) {
        return "src_".concat(special.name().toLowerCase(Locale.ROOT));
    }

    static boolean exists(Register register) {
        int end = register.number() + register.dwords();
        if (register.bank() != Bank.SGPR) {
            return end <= VECTOR_COUNT;
        }
        return end <= Register.SGPR_COUNT
                || (register.number() >= Register.TTMP0 && end <= Register.TTMP0 + TTMP_COUNT)
                || ownName(register) != null;
    }

    private static @Nullable String ownName(Register register) {
        if (register.bank() != Bank.SGPR || register.dwords() > 2) {
            return null;
        }
        boolean single = register.dwords() == 1;
        String pair = switch (single ? register.number() & ~1 : register.number()) {
            case Register.FLAT_SCRATCH -> "flat_scratch";
            case Register.XNACK_MASK -> "xnack_mask";
            case Register.VCC -> "vcc";
            case Register.EXEC -> "exec";
            default -> null;
        };
        if (pair == null) {
            return single && register.number() == Register.M0 ? "m0" : null;
        }
        return single ? pair.concat(register.number() % 2 == 0 ? "_lo" : "_hi") : pair;
    }

    private static Map<String, Operand> named() {
        Map<String, Operand> named = new HashMap<>();
        for (int number = Register.SGPR_COUNT; number <= Register.EXEC + 1; number++) {
            for (int dwords = 1; dwords <= 2; dwords++) {
                Register register = new Register(Bank.SGPR, number, dwords);
                String name = ownName(register);
                if (name != null) {
                    named.put(name, register);
                }
            }
        }
        for (Operand.Special special : Operand.Special.values()) {
            named.put(name(special), special);
            named.put(special.name().toLowerCase(Locale.ROOT), special);
        }
        return named;
    }
}
