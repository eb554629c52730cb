package wavesim.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wavesim.workloads.run.Settings;

/** The options of {@code run} and {@code test} that make no sense for two builds at once. */
final class LaunchOptions {
    @Option(names = "--code", paramLabel = "FILE", description = "Use this code in place of the launch file's.")
    @Nullable
    Path code;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Try N seeds, counting up from --seed, and stop at the first that fails.")
    int seeds = 1;

    @Option(names = "--save", paramLabel = "DIR", description = "Write each named buffer as NAME.npy.")
    @Nullable
    Path save;

    Settings applyTo(Settings settings) {
        return settings.withCode(Optional.ofNullable(code))
                .withSaveFolder(Optional.ofNullable(save))
                .withSeeds(seeds);
    }
}
