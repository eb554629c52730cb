package wavesim.workloads.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wavesim.gpu.Gpu;
import wavesim.launch.Options;
import wavesim.launch.Report;

class BundledTest {
    static Stream<Arguments> builds() {
        return Bundled.names().stream()
                .flatMap(name -> Bundled.targets(name).stream().map(target -> Arguments.of(name, target)));
    }

    private static Outcome.Ran run(String name, String target, Settings settings) {
        Outcome.Ran ran = Runner.run(Bundled.launchFile(name, Optional.of(Gpu.named(target))), settings);
        assertThat(ran.message()).isEmpty();
        assertThat(ran.compared()).isPositive();
        return ran;
    }

    @ParameterizedTest
    @MethodSource("builds")
    void passesTimedAndUntimed(String name, String target) {
        Report timed = run(name, target, Settings.of(Options.defaults())).report();
        Report untimed = run(name, target, Settings.of(Options.defaults().withTiming(false)))
                .report();
        assertThat(timed.timing().orElseThrow().cycles()).isPositive();
        assertThat(untimed.timing()).isEmpty();
    }

    /** The order in {@code compact} and {@code ticket_lock} is the schedule's, so their buffers show any change in it. */
    @ParameterizedTest
    @MethodSource("builds")
    void aSeedGivesOneRunOnAnyNumberOfThreads(String name, String target, @TempDir Path folder) throws IOException {
        for (boolean timing : List.of(true, false)) {
            Options options = Options.defaults().withSeed(42).withTiming(timing);
            Observed alone = observe(name, target, options.withThreads(1), folder);
            assertThat(observe(name, target, options.withThreads(2), folder)).isEqualTo(alone);
            assertThat(observe(name, target, options.withThreads(7), folder)).isEqualTo(alone);
        }
    }

    private record Observed(long instructions, Optional<Report.Timing> timing, Map<Path, ByteBuffer> buffers) {}

    private static Observed observe(String name, String target, Options options, Path folder) throws IOException {
        Report report = run(name, target, Settings.of(options).withSaveFolder(Optional.of(folder)))
                .report();
        Map<Path, ByteBuffer> buffers = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                buffers.put(file, ByteBuffer.wrap(Files.readAllBytes(file)));
                Files.delete(file);
            }
        }
        assertThat(buffers).isNotEmpty();
        return new Observed(report.waveInstructions(), report.timing(), buffers);
    }
}
