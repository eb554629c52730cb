package wavesim.workloads.run;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import wavesim.diag.Finding;
import wavesim.diag.InputException;
import wavesim.gpu.Gpu;
import wavesim.launch.Dim3;
import wavesim.launch.Report;
import wavesim.workloads.data.Mismatch;
import wavesim.workloads.launchfile.ExpectedFinding;

/** What came of trying to run a launch file. */
public sealed interface Outcome {
    Status status();

    /** Why the status is not a pass, in one line; empty where it is. */
    String message();

    /** What {@code run} gives, or whatever stops it. */
    static Outcome of(Supplier<Ran> run) {
        try {
            return run.get();
        } catch (RuntimeException | Error e) {
            return new Stopped(e);
        }
    }

    /**
     * The kernel ran.
     *
     * @param compared how many buffers have an {@code expect}
     * @param mismatches the wrong ones, by name
     */
    record Ran(
            String kernel,
            Gpu gpu,
            Dim3 grid,
            Dim3 block,
            Report report,
            int compared,
            Map<String, Mismatch> mismatches,
            List<ExpectedFinding> expectedFindings,
            Trial trial)
            implements Outcome {

        Ran as(Trial trial) {
            return new Ran(kernel, gpu, grid, block, report, compared, mismatches, expectedFindings, trial);
        }

        /** Findings of a kind that the launch file does not list. */
        public List<Finding> unexpectedFindings() {
            return report.findings().stream()
                    .filter(finding -> expectedFindings.stream().noneMatch(wanted -> wanted.kind() == finding.kind()))
                    .toList();
        }

        public List<ExpectedFinding> missingFindings() {
            return expectedFindings.stream()
                    .filter(wanted -> report.findings().stream().noneMatch(wanted::matches))
                    .toList();
        }

        @Override
        public Status status() {
            return message().isEmpty() ? Status.PASS : Status.FAIL;
        }

        @Override
        public String message() {
            StringJoiner reasons = new StringJoiner("; ", trial.label(), "").setEmptyValue("");
            mismatches.forEach((name, mismatch) -> reasons.add(name + ": " + mismatch.summary() + ", first "
                    + mismatch.first().getFirst()));
            unexpectedFindings().forEach(finding -> reasons.add(finding.kind().id() + " at " + finding.site()));
            missingFindings().forEach(wanted -> reasons.add("expected " + wanted + ", which was not found"));
            return reasons.toString();
        }
    }

    /** Bad input, or a fault of the simulator, stopped the run. */
    record Stopped(Throwable cause) implements Outcome {
        @Override
        public Status status() {
            return cause instanceof InputException ? Status.BAD_INPUT : Status.FAULT;
        }

        @Override
        public String message() {
            return switch (cause) {
                case InputException _ -> String.valueOf(cause.getMessage());
                case OutOfMemoryError _ -> "out of host memory (" + cause.getMessage() + ")";
                default ->
                    "internal error: " + cause.toString().lines().findFirst().orElse("");
            };
        }
    }
}
