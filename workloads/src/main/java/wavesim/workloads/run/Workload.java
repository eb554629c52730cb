package wavesim.workloads.run;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import wavesim.api.Code;
import wavesim.api.Device;
import wavesim.api.LoadedModule;
import wavesim.gpu.Gpu;
import wavesim.launch.Argument;
import wavesim.launch.Launch;
import wavesim.launch.Report;
import wavesim.workloads.data.DeviceBuffer;
import wavesim.workloads.data.Mismatch;
import wavesim.workloads.launchfile.ArgumentSpec;
import wavesim.workloads.launchfile.LaunchFile;

/** A launch file on a device of its own, with its code loaded and its buffers filled. */
public final class Workload implements AutoCloseable {
    private final LaunchFile file;
    private final Settings settings;
    private final String kernel;
    private final Device device;
    private final LoadedModule module;
    private final Map<String, DeviceBuffer> buffers = new HashMap<>();

    private Workload(LaunchFile file, Settings settings, Code code, Device device) {
        this.file = file;
        this.settings = settings;
        this.kernel =
                file.kernel().map(code::kernel).orElseGet(code::onlyKernel).name();
        this.device = device;
        this.module = device.load(code);
        refill();
    }

    public static Workload load(LaunchFile file, Settings settings) {
        Optional<Gpu> chosen = settings.gpu().or(file::gpu);
        Code code = Code.read(settings.code().orElse(file.code()), chosen.map(Gpu::target));
        Device device = Device.open(chosen.orElseGet(() -> Gpu.forTarget(code.target())));
        try {
            return new Workload(file, settings, code, device);
        } catch (RuntimeException | Error e) {
            device.close();
            throw e;
        }
    }

    /** Gives the buffers their first contents again, for another launch. */
    public void refill() {
        buffers.values().forEach(buffer -> device.free(buffer.start()));
        for (ArgumentSpec.Buffer buffer : file.buffers()) {
            DeviceBuffer uploaded = DeviceBuffer.upload(device, buffer.label(), buffer.contents());
            for (ArgumentSpec.Range range : buffer.unmapped()) {
                device.unmap(uploaded.start().plus(range.from()), range.to() - range.from());
            }
            buffers.put(buffer.label(), uploaded);
        }
    }

    public Report launch() {
        List<Argument> arguments = file.arguments().stream().map(this::argument).toList();
        return module.launch(
                kernel, new Launch(file.grid(), file.block(), file.sharedBytes(), arguments), settings.options());
    }

    @Override
    public void close() {
        device.close();
    }

    private Argument argument(ArgumentSpec spec) {
        return switch (spec) {
            case ArgumentSpec.Immediate immediate -> immediate.argument();
            case ArgumentSpec.Buffer buffer -> buffer(buffer.label()).start();
            case ArgumentSpec.Into pointer -> buffer(pointer.buffer()).start().plus(pointer.offset());
        };
    }

    /** Holds the buffers and the report of the last launch against the file's expectations. */
    public Outcome.Ran judge(Report report) {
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
                kernel,
                device.gpu(),
                file.grid(),
                file.block(),
                report,
                compared,
                mismatches,
                file.expectedFindings(),
                new Trial(settings.options().seed(), 1, 1));
    }

    DeviceBuffer buffer(String label) {
        return Objects.requireNonNull(buffers.get(label));
    }
}
