package wavesim.workloads.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import wavesim.api.Code;
import wavesim.api.Device;
import wavesim.api.LoadedModule;
import wavesim.diag.InputException;
import wavesim.gpu.Gpu;
import wavesim.launch.Argument;
import wavesim.launch.Launch;
import wavesim.launch.Report;
import wavesim.workloads.data.DeviceBuffer;
import wavesim.workloads.data.Mismatch;
import wavesim.workloads.data.NpyFile;
import wavesim.workloads.launchfile.ArgumentSpec;
import wavesim.workloads.launchfile.LaunchFile;

/** Runs one launch file on a fresh device. */
public final class Runner {
    /** What stays one file in its folder on every system. */
    private static final Pattern FILE_NAME = Pattern.compile("[^/\\\\:\\p{Cntrl}\\p{Cs}]+");

    private final LaunchFile file;
    private final Settings settings;
    private final Map<String, DeviceBuffer> buffers = new HashMap<>();

    private Runner(LaunchFile file, Settings settings) {
        this.file = file;
        this.settings = settings;
    }

    /** Reads and runs a launch file. Bad input is an {@link InputException} that names the file. */
    public static Outcome.Ran run(Path launchFile, Settings settings) {
        return run(LaunchFile.read(launchFile), launchFile, settings);
    }

    /** Runs a launch that came from {@code origin}, whose name goes before any message about bad input. */
    public static Outcome.Ran run(LaunchFile file, Path origin, Settings settings) {
        try {
            return new Runner(file, settings).run();
        } catch (InputException e) {
            boolean named = String.valueOf(e.getMessage()).startsWith(origin.toString());
            throw named ? e : new InputException(origin + ": " + e.getMessage(), e);
        }
    }

    private Outcome.Ran run() {
        Map<String, Path> saved = settings.saveFolder().map(this::savePaths).orElse(Map.of());
        Optional<Gpu> chosen = settings.gpu().or(file::gpu);
        Code code = Code.read(settings.code().orElse(file.code()), chosen.map(Gpu::target));
        String kernel =
                file.kernel().map(code::kernel).orElseGet(code::onlyKernel).name();
        Gpu gpu = chosen.orElseGet(() -> Gpu.forTarget(code.target()));
        try (Device device = Device.open(gpu)) {
            LoadedModule module = device.load(code);
            for (ArgumentSpec.Buffer buffer : file.buffers()) {
                buffers.put(buffer.label(), DeviceBuffer.upload(device, buffer.label(), buffer.contents()));
            }
            List<Argument> arguments =
                    file.arguments().stream().map(this::argument).toList();
            Launch launch = new Launch(file.grid(), file.block(), file.sharedBytes(), arguments);
            Report report = module.launch(kernel, launch, settings.options());
            // Compare first: a saved buffer may replace a file that an expectation reads.
            Outcome.Ran outcome = judge(kernel, gpu, report);
            saved.forEach((name, path) -> NpyFile.write(path, buffer(name)));
            return outcome;
        }
    }

    private Map<String, Path> savePaths(Path folder) {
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

    private Argument argument(ArgumentSpec spec) {
        return switch (spec) {
            case ArgumentSpec.Immediate immediate -> immediate.argument();
            case ArgumentSpec.Buffer buffer -> buffer(buffer.label()).start();
            case ArgumentSpec.Into pointer -> buffer(pointer.buffer()).start().plus(pointer.offset());
        };
    }

    private Outcome.Ran judge(String kernel, Gpu gpu, Report report) {
        Map<String, Mismatch> mismatches = new LinkedHashMap<>();
        int compared = 0;
        for (ArgumentSpec.Buffer spec : file.buffers()) {
            if (spec.expected().isPresent()) {
                compared++;
                buffer(spec.label())
                        .compare(spec.expected().get(), spec.tolerance())
                        .ifPresent(mismatch -> mismatches.put(spec.label(), mismatch));
            }
        }
        return new Outcome.Ran(
                kernel, gpu, file.grid(), file.block(), report, compared, mismatches, file.expectedFindings());
    }

    private DeviceBuffer buffer(String label) {
        return Objects.requireNonNull(buffers.get(label));
    }
}
