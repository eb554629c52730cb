package wavesim.gcn.object;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import wavesim.diag.InputException;
import wavesim.diag.Site;

/** A value of the metadata document, which is YAML in assembly text and MessagePack in an ELF file. */
public sealed interface MetadataNode {
    /** Real metadata nests five deep; the limit keeps a corrupt document from overflowing the stack. */
    int MAX_DEPTH = 32;

    Site site();

    static void checkDepth(Site site, int depth) {
        if (depth > MAX_DEPTH) {
            throw new InputException(site, "bad metadata: it nests too deeply");
        }
    }

    /** A string, a number or a truth value, as text. */
    record Scalar(Site site, String value) implements MetadataNode {}

    record Sequence(Site site, List<MetadataNode> values) implements MetadataNode {}

    record Mapping(Site site, Map<String, MetadataNode> values) implements MetadataNode {}

    default String text() {
        if (this instanceof Scalar scalar) {
            return scalar.value();
        }
        throw error("expected a single value");
    }

    /** A size, an offset or another number that is not negative. */
    default int count() {
        try {
            int value = Integer.decode(text());
            if (value >= 0) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw notACount();
        }
        throw notACount();
    }

    default List<MetadataNode> items() {
        if (this instanceof Sequence sequence) {
            return sequence.values();
        }
        throw error("expected a list");
    }

    default Optional<MetadataNode> find(String key) {
        if (this instanceof Mapping mapping) {
            return Optional.ofNullable(mapping.values().get(key));
        }
        throw error("expected a map with the key '" + key + "'");
    }

    default MetadataNode get(String key) {
        return find(key).orElseThrow(() -> error("the key '" + key + "' is missing"));
    }

    default InputException error(String cause) {
        return new InputException(site(), "bad metadata: " + cause);
    }

    private InputException notACount() {
        return error("expected a whole number below 2^31, not '" + text() + "'");
    }
}
