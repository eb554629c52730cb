package wavesim.workloads;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import wavesim.api.Code;
import wavesim.api.Device;
import wavesim.api.LoadedModule;
import wavesim.event.EventKind;
import wavesim.event.Stall;
import wavesim.gpu.Gpu;
import wavesim.launch.Argument;
import wavesim.launch.Dim3;
import wavesim.launch.Launch;
import wavesim.launch.Options;
import wavesim.launch.Report;

class ApiExampleTest {
    @Test
    void theExampleRuns() {
        Path file = Path.of("src/main/resources/wavesim/bundled/saxpy/sm_80.ptx");

        Code code = Code.read(file);
        try (Device device = Device.open(Gpu.named("a100"))) {
            LoadedModule module = device.load(code);

            float[] xs = {1, 2, 3, 4};
            float[] ys = {10, 20, 30, 40};
            Argument.Pointer x = device.allocate("x", 16);
            Argument.Pointer y = device.allocate("y", 16);
            device.write(x, MemorySegment.ofArray(xs));
            device.write(y, MemorySegment.ofArray(ys));

            AtomicLong stalled = new AtomicLong();
            device.subscribe(Set.of(EventKind.STALL), event -> {
                if (event.stall() == Stall.MEMORY) {
                    stalled.addAndGet(event.cycles());
                }
            });

            Launch launch = Launch.of(Dim3.of(1), Dim3.of(256), Argument.of(2f), x, y, Argument.of(4));
            Report report = module.launch("saxpy", launch, Options.defaults());
            device.read(y, MemorySegment.ofArray(ys));

            assertThat(ys).containsExactly(12, 24, 36, 48);
            assertThat(report.findings()).isEmpty();
            assertThat(report.timing().orElseThrow().stalls()).containsEntry("memory", stalled.get());
        }
    }

    @Test
    void theManualShowsThatExample() throws IOException {
        String manual = Files.readString(Path.of("../docs/api.md"));
        int start = manual.indexOf("```java") + "```java".length();
        assertThat(Files.readString(Path.of("src/test/java/wavesim/workloads/ApiExampleTest.java")))
                .containsIgnoringWhitespaces(manual.substring(start, manual.indexOf("```", start)));
    }
}
