package wavesim.gpu;

import java.util.List;
import java.util.stream.Stream;
import wavesim.diag.InputException;

/** Finds a GPU's file by the name of a product or a target. */
final class Catalogue {
    private static final DataFile INDEX = DataFile.named("index");

    private Catalogue() {}

    static List<String> products() {
        return INDEX.keysUnder("products.");
    }

    static Gpu find(String name) {
        // Features such as ":xnack-" follow a target and change no figure.
        int features = name.indexOf(':');
        String target = features < 0 ? name : name.substring(0, features);
        for (String product : products()) {
            if (product.equals(name) || targets("products.", product).contains(target)) {
                DataFile file = DataFile.named(product);
                return Gpu.read(product, file.text("target"), file);
            }
        }
        for (String product : INDEX.keysUnder("nearest.")) {
            if (targets("nearest.", product).contains(target)) {
                return Gpu.read(target, target, DataFile.named(product));
            }
        }
        throw new InputException("unknown GPU '%s'; the products are %s, and the targets are %s"
                .formatted(name, String.join(", ", products()), String.join(", ", allTargets())));
    }

    private static List<String> targets(String table, String product) {
        return INDEX.list(table.concat(product));
    }

    private static List<String> allTargets() {
        return Stream.of("products.", "nearest.")
                .flatMap(table -> INDEX.keysUnder(table).stream().flatMap(product -> targets(table, product).stream()))
                .toList();
    }
}
