package wavesim.workloads.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import wavesim.diag.InputException;
import wavesim.workloads.data.NpyFile;
import wavesim.workloads.launchfile.ArgumentSpec;
import wavesim.workloads.launchfile.LaunchFile;

/** Runs one launch file on a fresh device. */
public final class Runner {
    /** What stays one file in its folder on every system. */
    private static final Pattern FILE_NAME = Pattern.compile("[^/\\\\:\\p{Cntrl}\\p{Cs}]+");

    private Runner() {}

    /** Reads and runs a launch file. Bad input is an {@link InputException} that names the file. */
    public static Outcome.Ran run(Path launchFile, Settings settings) {
        return run(LaunchFile.read(launchFile), launchFile, settings);
    }

    /** Runs a launch that came from {@code origin}, whose name goes before any message about bad input. */
    public static Outcome.Ran run(LaunchFile file, Path origin, Settings settings) {
        try {
            return runAndSave(file, settings);
        } catch (InputException e) {
            boolean named = String.valueOf(e.getMessage()).startsWith(origin.toString());
            throw named ? e : new InputException(origin + ": " + e.getMessage(), e);
        }
    }

    private static Outcome.Ran runAndSave(LaunchFile file, Settings settings) {
        Map<String, Path> saved =
                settings.saveFolder().map(folder -> savePaths(file, folder)).orElse(Map.of());
        try (Workload workload = Workload.load(file, settings)) {
            // Compare first: a saved buffer may replace a file that an expectation reads.
            Outcome.Ran outcome = workload.judge(workload.launch());
            saved.forEach((name, path) -> NpyFile.write(path, workload.buffer(name)));
            return outcome;
        }
    }

    private static Map<String, Path> savePaths(LaunchFile file, Path folder) {
        Map<String, Path> paths = new LinkedHashMap<>();
        for (ArgumentSpec.Buffer buffer : file.buffers()) {
            if (!buffer.named()) {
                continue;
            }
            if (!FILE_NAME.matcher(buffer.label()).matches()) {
                throw new InputException(
                        "cannot save the buffer '" + buffer.label() + "': that is not a plain file name");
            }
            paths.put(buffer.label(), folder.resolve(buffer.label() + ".npy"));
        }
        return paths;
    }
}
