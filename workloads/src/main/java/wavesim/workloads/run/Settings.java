package wavesim.workloads.run;

import java.nio.file.Path;
import java.util.Optional;
import wavesim.gpu.Gpu;
import wavesim.launch.Options;

/**
 * How to run a launch file.
 *
 * @param code replaces the launch file's
 * @param gpu replaces the launch file's
 * @param saveFolder where each named buffer goes after the run, as {@code NAME.npy}
 */
public record Settings(Options options, Optional<Path> code, Optional<Gpu> gpu, Optional<Path> saveFolder) {
    public static Settings of(Options options) {
        return new Settings(options, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public Settings withOptions(Options options) {
        return new Settings(options, code, gpu, saveFolder);
    }

    public Settings withSaveFolder(Optional<Path> saveFolder) {
        return new Settings(options, code, gpu, saveFolder);
    }
}
