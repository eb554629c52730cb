package wavesim.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wavesim.cli.report.JsonReport;
import wavesim.cli.report.JunitReport;
import wavesim.cli.report.TextReport;
import wavesim.diag.InputException;
import wavesim.workloads.run.Status;
import wavesim.workloads.run.Suite;

@Command(
        name = "test",
        description = "Run many launch files in one process.",
        abbreviateSynopsis = true,
        sortOptions = false)
final class TestCommand implements Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "DIR|LAUNCH",
            description = "A launch file, or a folder: every *.toml below it.")
    List<Path> roots = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leave out the files and folders that match; may be repeated.")
    List<String> excluded = new ArrayList<>();

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the report as JUnit XML.")
    @Nullable
    String junit;

    @Mixin
    LaunchOptions launchOptions = new LaunchOptions();

    @Mixin
    SimulationOptions simulation = new SimulationOptions();

    @Override
    public Status run(Terminal terminal) {
        if (junit != null && junit.equals(simulation.json)) {
            throw new InputException("--junit and --json cannot both go to " + junit);
        }
        PrintWriter text = terminal.textBeside(simulation.json, junit);
        List<Suite.Case> cases = Suite.find(roots, excluded)
                .run(launchOptions.applyTo(simulation.settings()), ended -> {
                    text.print(TextReport.of(ended));
                    text.flush();
                    terminal.traceIfDebugging(ended.outcome());
                });
        text.println(TextReport.tally(cases));
        if (junit != null) {
            terminal.write(junit, JunitReport.of(cases));
        }
        if (simulation.json != null) {
            terminal.write(simulation.json, JsonReport.of(cases));
        }
        return Collections.max(
                cases.stream().map(ended -> ended.outcome().status()).toList());
    }
}
