package wavesim.workloads;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wavesim.api.Code;
import wavesim.api.Device;
import wavesim.gpu.Gpu;
import wavesim.launch.Dim3;
import wavesim.launch.Launch;
import wavesim.launch.Options;
import wavesim.launch.Report;

/** Each PTX example on the page of findings gives the finding that its comment names, at that line. */
class FindingExamplesTest {
    private static final String HEAD = """
            .version 8.0
            .target sm_80
            .address_size 64
            .entry k(.param .u64 p) {
            .reg .u32 %t, %r; .reg .u64 %buffer; .reg .pred %p; .shared .align 4 .b8 tile[256];
            mov.u32 %t, %tid.x; ld.param.u64 %buffer, [p];
            """;

    static Stream<String> examples() throws IOException {
        String page = Files.readString(Path.of("../docs/findings.md"));
        return Pattern.compile("```ptx\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(example -> example.group(1));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void givesItsFinding(String example) {
        String text = HEAD + example + "ret; }\n";
        List<String> lines = text.lines().toList();

        try (Device device = Device.open(Gpu.named("a100"))) {
            Launch launch = Launch.of(Dim3.of(1), Dim3.of(64), device.allocate("buffer", 64));
            Report report = device.load(Code.parse("k.ptx", text)).launch("k", launch, Options.defaults());

            assertThat(report.findings())
                    .singleElement()
                    .satisfies(finding -> assertThat(lines.get(finding.site().line() - 1))
                            .endsWith("// " + finding.kind().id()));
        }
    }
}
