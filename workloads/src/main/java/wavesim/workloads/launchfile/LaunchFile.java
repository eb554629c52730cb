package wavesim.workloads.launchfile;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import wavesim.gpu.Gpu;
import wavesim.launch.Dim3;
import wavesim.workloads.document.Documents;
import wavesim.workloads.document.Node;
import wavesim.workloads.document.Table;

/**
 * A launch file, checked as far as it can be without its code.
 *
 * @param grid in work-groups
 */
public record LaunchFile(
        Path code,
        Optional<String> kernel,
        Optional<Gpu> gpu,
        Dim3 grid,
        Dim3 block,
        int sharedBytes,
        List<ArgumentSpec> arguments,
        List<ExpectedFinding> expectedFindings) {
    private static final List<String> KEYS =
            List.of("code", "kernel", "gpu", "grid", "global", "block", "shared_bytes", "args", "expect_findings");

    public static LaunchFile read(Path file) {
        return of(Documents.read(file), file);
    }

    /** As {@link #read}, but a tolerance needs no {@code expect}, since another build's buffers stand in for it. */
    public static LaunchFile readForDiff(Path file) {
        return of(Documents.read(file), file, true);
    }

    /** The launch that {@code table} describes; its paths are relative to the folder of {@code file}. */
    public static LaunchFile of(Table table, Path file) {
        return of(table, file, false);
    }

    private static LaunchFile of(Table table, Path file, boolean forDiff) {
        table.allowOnly(KEYS, "a launch file");
        Path code = table.get("code").path(file);
        Dim3 block = extent(table.get("block"));
        return new LaunchFile(
                code,
                table.find("kernel").map(Node::text),
                table.find("gpu").map(LaunchFile::gpu),
                table.oneOf(List.of("grid", "global")).equals("grid")
                        ? extent(table.get("grid"))
                        : groups(table.get("global"), block),
                block,
                table.find("shared_bytes")
                        .map(bytes -> (int) bytes.integer(0, Integer.MAX_VALUE))
                        .orElse(0),
                ArgumentReader.readAll(table.items("args"), file, forDiff),
                table.items("expect_findings").stream()
                        .map(item -> ExpectedFinding.of(item.table()))
                        .toList());
    }

    public List<ArgumentSpec.Buffer> buffers() {
        return ArgumentSpec.buffersAmong(arguments);
    }

    private static Gpu gpu(Node node) {
        String name = node.text();
        return node.blame(() -> Gpu.named(name));
    }

    /** A list of one to three sizes. */
    public static Dim3 extent(Node node) {
        long[] sizes = sizes(node, Integer.MAX_VALUE);
        return new Dim3((int) sizes[0], (int) sizes[1], (int) sizes[2]);
    }

    private static Dim3 groups(Node global, Dim3 block) {
        long[] items = sizes(global, Long.MAX_VALUE);
        int[] perGroup = {block.x(), block.y(), block.z()};
        int[] groups = new int[3];
        for (int axis = 0; axis < groups.length; axis++) {
            if (items[axis] % perGroup[axis] != 0) {
                throw global.error(Arrays.toString(items) + " is not a multiple of 'block' " + block);
            }
            if (items[axis] / perGroup[axis] > Integer.MAX_VALUE) {
                throw global.error("makes more than " + Integer.MAX_VALUE + " work-groups along one axis");
            }
            groups[axis] = (int) (items[axis] / perGroup[axis]);
        }
        return new Dim3(groups[0], groups[1], groups[2]);
    }

    private static long[] sizes(Node node, long max) {
        List<Node> given = node.list();
        long[] sizes = {1, 1, 1};
        if (given.isEmpty() || given.size() > sizes.length) {
            throw node.error("must have 1 to 3 numbers, not " + given.size());
        }
        for (int axis = 0; axis < given.size(); axis++) {
            sizes[axis] = given.get(axis).integer(1, max);
        }
        return sizes;
    }
}
