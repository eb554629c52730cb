package wavesim.workloads.run;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import wavesim.api.Code;
import wavesim.diag.Finding;
import wavesim.diag.InputException;
import wavesim.gpu.Gpu;
import wavesim.workloads.data.Mismatch;
import wavesim.workloads.launchfile.ArgumentSpec;
import wavesim.workloads.launchfile.LaunchFile;

/**
 * What two builds of a kernel made of one input.
 *
 * @param compared how many buffers there are
 * @param mismatches the buffers that differ, by name; B's values are {@code got}, and A's {@code want}
 */
public record Diff(Side a, Side b, int compared, Map<String, Mismatch> mismatches) {
    private static final Set<Finding.Kind> FATAL =
            EnumSet.of(Finding.Kind.TRAP, Finding.Kind.DEADLOCK, Finding.Kind.UNFINISHED);

    /** One build, and its run against the launch file's own expectations. */
    public record Side(Path code, Outcome.Ran outcome) {
        /** Its buffers then hold no result. */
        public boolean wasCutShort() {
            return outcome.report().findings().stream().anyMatch(finding -> FATAL.contains(finding.kind()));
        }
    }

    /** Runs a launch file under two settings, and compares all its buffers within their tolerances. */
    public static Diff run(Path launchFile, Settings a, Settings b) {
        LaunchFile file = LaunchFile.readForDiff(launchFile);
        try (Workload first = load(file, a);
                Workload second = load(file, b)) {
            Side sideA = new Side(a.code().orElse(file.code()), first.judge(first.launch()));
            Side sideB = new Side(b.code().orElse(file.code()), second.judge(second.launch()));
            Map<String, Mismatch> mismatches = new LinkedHashMap<>();
            for (ArgumentSpec.Buffer buffer : file.buffers()) {
                second.buffer(buffer.label())
                        .compare(first.buffer(buffer.label()), buffer.tolerance())
                        .ifPresent(mismatch -> mismatches.put(buffer.label(), mismatch));
            }
            return new Diff(sideA, sideB, file.buffers().size(), mismatches);
        } catch (InputException e) {
            throw Runner.naming(launchFile, e);
        }
    }

    public Status status() {
        return message().isEmpty() ? Status.PASS : Status.FAIL;
    }

    /** Why the builds do not count as equal, in one line; empty where they do. */
    public String message() {
        StringJoiner reasons = new StringJoiner("; ");
        Stream.of(a, b).filter(Side::wasCutShort).forEach(side -> reasons.add(side.code() + " did not run to its end"));
        mismatches.forEach((name, mismatch) -> reasons.add(name + ": " + mismatch.summary()));
        return reasons.toString();
    }

    /** A build that the launch file's GPU cannot load, such as another vendor's, runs on that of its own target. */
    private static Workload load(LaunchFile file, Settings settings) {
        try {
            return Workload.load(file, settings);
        } catch (InputException e) {
            if (settings.gpu().isPresent() || file.gpu().isEmpty()) {
                throw e;
            }
            Gpu own =
                    Gpu.forTarget(Code.read(settings.code().orElse(file.code())).target());
            return Workload.load(file, settings.withGpu(Optional.of(own)));
        }
    }
}
