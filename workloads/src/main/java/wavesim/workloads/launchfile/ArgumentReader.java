package wavesim.workloads.launchfile;

import static wavesim.api.Device.PAGE_BYTES;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wavesim.launch.Argument;
import wavesim.workloads.data.ElementType;
import wavesim.workloads.data.Elements;
import wavesim.workloads.data.Generated;
import wavesim.workloads.data.NpyFile;
import wavesim.workloads.data.Repeated;
import wavesim.workloads.data.Tolerance;
import wavesim.workloads.document.Node;
import wavesim.workloads.document.Table;

/** Reads one entry of {@code args}. */
final class ArgumentReader {
    /** Beyond the memory of any GPU, and small enough that a size in bytes cannot overflow. */
    private static final long MAX_COUNT = 1L << 48;

    private static final List<String> KEYS = List.of(
            "name",
            "type",
            "value",
            "bytes",
            "local_bytes",
            "file",
            "values",
            "count",
            "fill",
            "buffer",
            "offset",
            "unmapped",
            "expect",
            "rtol",
            "atol");

    /** The keys that decide what kind of argument an entry is. */
    private static final List<String> KINDS =
            List.of("value", "bytes", "local_bytes", "file", "values", "count", "buffer");

    private final Table table;
    private final int position;
    private final Path file;
    private final boolean forDiff;

    private ArgumentReader(Table table, int position, Path file, boolean forDiff) {
        this.table = table;
        this.position = position;
        this.file = file;
        this.forDiff = forDiff;
    }

    static List<ArgumentSpec> readAll(List<Node> entries, Path file, boolean forDiff) {
        List<ArgumentSpec> arguments = new ArrayList<>();
        Map<String, Long> bufferBytes = new HashMap<>();
        for (Node entry : entries) {
            ArgumentSpec argument = new ArgumentReader(entry.table(), arguments.size(), file, forDiff).read();
            if (argument instanceof ArgumentSpec.Buffer buffer
                    && bufferBytes.put(buffer.label(), buffer.contents().bytes()) != null) {
                throw entry.table().error("two buffers are called '" + buffer.label() + "'");
            }
            arguments.add(argument);
        }
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i) instanceof ArgumentSpec.Into pointer) {
                checkTarget(pointer, entries.get(i).table(), bufferBytes);
            }
        }
        return List.copyOf(arguments);
    }

    private static void checkTarget(ArgumentSpec.Into pointer, Table entry, Map<String, Long> bufferBytes) {
        Long bytes = bufferBytes.get(pointer.buffer());
        if (bytes == null) {
            throw entry.error("no buffer is called '" + pointer.buffer() + "'");
        }
        if (pointer.offset() > bytes) {
            throw entry.get("offset")
                    .error(pointer.offset() + " is beyond the " + bytes + " bytes of '" + pointer.buffer() + "'");
        }
    }

    private ArgumentSpec read() {
        table.allowOnly(KEYS, "an argument");
        Optional<String> name = table.find("name").map(Node::text);
        String kind = table.oneOf(KINDS);
        refuseKeysForeignTo(kind);
        Node node = table.get(kind);
        return switch (kind) {
            case "value" -> new ArgumentSpec.Immediate(scalar(node));
            case "bytes" -> new ArgumentSpec.Immediate(struct(node));
            case "local_bytes" ->
                new ArgumentSpec.Immediate(new Argument.Local((int) node.integer(0, Integer.MAX_VALUE)));
            case "buffer" ->
                new ArgumentSpec.Into(
                        node.text(),
                        table.find("offset")
                                .map(offset -> offset.integer(0, Long.MAX_VALUE))
                                .orElse(0L));
            case "file" -> buffer(name, npy(node, table.has("type") ? Optional.of(type()) : Optional.empty()));
            case "values" -> buffer(name, listed(node, type()));
            default -> buffer(name, filled(type(), node.integer(0, MAX_COUNT)));
        };
    }

    private void refuseKeysForeignTo(String kind) {
        List<String> companions = switch (kind) {
            case "value" -> List.of("type");
            case "buffer" -> List.of("offset");
            case "file", "values" -> List.of("type", "unmapped", "expect", "rtol", "atol");
            case "count" -> List.of("type", "fill", "unmapped", "expect", "rtol", "atol");
            default -> List.of();
        };
        for (String key : KEYS) {
            if (table.has(key) && !key.equals("name") && !key.equals(kind) && !companions.contains(key)) {
                throw table.get(key).error("cannot be given together with '" + kind + "'");
            }
        }
    }

    private Argument scalar(Node node) {
        ElementType type = type();
        return new Argument.Value(type.encode(element(node, type)));
    }

    private static Argument struct(Node node) {
        String hex = node.text().replaceAll("\\s", "");
        if (hex.length() % 2 != 0 || !hex.chars().allMatch(HexFormat::isHexDigit)) {
            throw node.error("must be pairs of hex digits, lowest address first, not " + node);
        }
        return new Argument.Value(HexFormat.of().parseHex(hex));
    }

    private ArgumentSpec buffer(Optional<String> name, Elements contents) {
        return new ArgumentSpec.Buffer(
                name.orElse("arg" + position),
                name.isPresent(),
                contents,
                table.find("unmapped").map(Node::list).orElse(List.of()).stream()
                        .map(range -> pages(range, contents.bytes()))
                        .toList(),
                table.find("expect").map(node -> expected(node, contents)),
                new Tolerance(tolerance("rtol"), tolerance("atol")));
    }

    /** The last page may reach beyond the buffer's end. */
    private static ArgumentSpec.Range pages(Node range, long bufferBytes) {
        if (!range.isList() || range.list().size() != 2) {
            throw range.error("must be a list of [from, to] pairs, such as [[4096, 8192]]");
        }
        long end = Math.ceilDiv(bufferBytes, PAGE_BYTES) * PAGE_BYTES;
        long from = range.list().getFirst().integer(0, end);
        long to = range.list().getLast().integer(0, end);
        if (from >= to || (from | to) % PAGE_BYTES != 0) {
            throw range.error(
                    "must be one or more whole pages of %d bytes, not [%d, %d]".formatted(PAGE_BYTES, from, to));
        }
        return new ArgumentSpec.Range(from, to);
    }

    private Elements expected(Node node, Elements contents) {
        if (!node.isText() && !node.isList()) {
            throw node.error("must be a .npy file or a list, not " + node);
        }
        Elements expected = node.isText() ? npy(node, Optional.of(contents.type())) : listed(node, contents.type());
        if (expected.count() != contents.count()) {
            throw node.error("has " + expected.count() + " elements, but the buffer has " + contents.count());
        }
        return expected;
    }

    private double tolerance(String key) {
        if (!table.has(key)) {
            return 0;
        }
        Node node = table.get(key);
        if (!table.has("expect") && !forDiff) {
            throw node.error("needs an 'expect'");
        }
        if (!Double.isFinite(node.real()) || node.real() < 0) {
            throw node.error("must be finite and not negative, not " + node);
        }
        return node.real();
    }

    private Elements npy(Node node, Optional<ElementType> type) {
        Path path = node.path(file);
        return node.blame(() -> {
            NpyFile npy = NpyFile.open(path);
            return type.map(npy::as).orElse(npy);
        });
    }

    private static Elements listed(Node node, ElementType type) {
        return Generated.listed(
                type,
                node.list().stream().mapToLong(item -> element(item, type)).toArray());
    }

    private Elements filled(ElementType type, long count) {
        if (!table.has("fill")) {
            return new Repeated(type, count, 0);
        }
        Node fill = table.get("fill");
        if (!fill.isText()) {
            return new Repeated(type, count, element(fill, type));
        }
        return switch (fill.text()) {
            case "iota" -> Generated.iota(type, count);
            case "random" -> Generated.random(type, count, position);
            default -> throw fill.error("must be a number, \"iota\" or \"random\", not " + fill);
        };
    }

    private ElementType type() {
        return table.get("type").choice(List.of(ElementType.values()), ElementType::id);
    }

    private static long element(Node node, ElementType type) {
        if (type.isFloat()) {
            long bits = type.fromDouble(node.real());
            if (Double.isFinite(node.real()) && !Double.isFinite(type.toDouble(bits))) {
                throw node.error(node + " is too large for " + type.id());
            }
            return bits;
        }
        int magnitudeBits = type.bytes() * Byte.SIZE - (type.isSignedInteger() ? 1 : 0);
        BigInteger limit = BigInteger.ONE.shiftLeft(magnitudeBits);
        return node.integer(type.isSignedInteger() ? limit.negate() : BigInteger.ZERO, limit.subtract(BigInteger.ONE))
                .longValue();
    }
}
