package wavesim.gcn.target;

import java.util.List;
import java.util.Optional;

/** A processor and the modes that code was built for: what a target id such as {@code gfx90a:xnack-} says. */
public record Target(Processor processor, Setting xnack, Setting sramecc) {
    /** In the order of their two-bit codes in {@code e_flags}. */
    public enum Setting {
        UNSUPPORTED,
        ANY,
        OFF,
        ON
    }

    private static final int MACHINE_MASK = 0xff;
    private static final int XNACK_SHIFT = 8;
    private static final int SRAMECC_SHIFT = 10;

    public static Target of(Processor processor) {
        return new Target(processor, unset(processor, Feature.XNACK), unset(processor, Feature.SRAMECC));
    }

    /** Reads a target id without its triple. Empty for an unknown processor, or a suffix that it cannot take. */
    public static Optional<Target> named(String id) {
        String[] parts = id.split(":", -1);
        for (Processor processor : Processor.values()) {
            if (processor.toString().equals(parts[0])) {
                return of(processor).withSuffixes(List.of(parts).subList(1, parts.length));
            }
        }
        return Optional.empty();
    }

    /** Reads the {@code e_flags} of a code object of version 4 or later. Empty for an unknown processor. */
    public static Optional<Target> ofElfFlags(int flags) {
        Setting[] settings = Setting.values();
        for (Processor processor : Processor.values()) {
            if (processor.elfMachine() == (flags & MACHINE_MASK)) {
                return Optional.of(new Target(
                        processor, settings[flags >> XNACK_SHIFT & 3], settings[flags >> SRAMECC_SHIFT & 3]));
            }
        }
        return Optional.empty();
    }

    public int elfFlags() {
        return processor.elfMachine() | xnack.ordinal() << XNACK_SHIFT | sramecc.ordinal() << SRAMECC_SHIFT;
    }

    public boolean has(Feature feature) {
        return processor.has(feature);
    }

    /** The processor's name, without suffixes. */
    public String name() {
        return processor.toString();
    }

    /** The target id, with suffixes. */
    @Override
    public String toString() {
        return name() + suffix("sramecc", sramecc) + suffix("xnack", xnack);
    }

    private Optional<Target> withSuffixes(List<String> suffixes) {
        Setting newXnack = xnack;
        Setting newSramecc = sramecc;
        for (String suffix : suffixes) {
            Setting setting = suffix.endsWith("+") ? Setting.ON : Setting.OFF;
            if (newXnack == Setting.ANY && (suffix.equals("xnack+") || suffix.equals("xnack-"))) {
                newXnack = setting;
            } else if (newSramecc == Setting.ANY && (suffix.equals("sramecc+") || suffix.equals("sramecc-"))) {
                newSramecc = setting;
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(new Target(processor, newXnack, newSramecc));
    }

    private static Setting unset(Processor processor, Feature feature) {
        return processor.has(feature) ? Setting.ANY : Setting.UNSUPPORTED;
    }

    private static String suffix(String name, Setting setting) {
        return switch (setting) {
            case ON -> ":" + name + "+";
            case OFF -> ":" + name + "-";
            case ANY, UNSUPPORTED -> "";
        };
    }
}
