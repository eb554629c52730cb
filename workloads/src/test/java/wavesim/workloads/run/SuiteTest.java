package wavesim.workloads.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.launch.Options;

class SuiteTest {
    private Path root;

    @BeforeEach
    void makeFiles(@TempDir Path folder) throws IOException {
        root = folder.resolve("suite");
        Files.createDirectories(root.resolve("fft"));
        for (String name : List.of("gfx1030.toml", "fft/gfx1100.toml", "fft/sm_80.toml", "fft/sm_80.ptx")) {
            Files.createFile(root.resolve(name));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *gfx1030*            | gfx1100 sm_80
            **/gfx1*             | sm_80
            */gfx1*              | sm_80
            **/gfx{1030,1100}*   | sm_80
            fft                  | gfx1030
            ./fft/               | gfx1030
            suite/fft/**         | gfx1030
            fft/**/sm_80.toml    | gfx1100 gfx1030
            *suite*              | gfx1100 sm_80 gfx1030
            """)
    void excludesAtAnyDepthBelowTheRoot(String glob, String left) {
        assertThat(Suite.find(List.of(root), List.of(glob)).files())
                .map(file -> file.getFileName().toString().replace(".toml", ""))
                .containsExactly(left.split(" ", -1));
    }

    @Test
    void listsAFileOnce() {
        assertThat(Suite.find(List.of(root, root.resolve("fft/../gfx1030.toml")), List.of())
                        .files())
                .hasSize(3);
    }

    @Test
    void anEmptySuiteIsAnError() {
        assertThatThrownBy(() -> Suite.find(List.of(root), List.of("*"))).hasMessageContaining("no launch file");
        assertThatThrownBy(() -> Suite.find(List.of(root.resolve("gone")), List.of()))
                .hasMessageContaining("gone: no such file");
    }

    @Test
    void goesOnAfterAnError() {
        assertThat(Suite.find(List.of(root), List.of()).run(Settings.of(Options.defaults()), _ -> {}))
                .map(ended -> ended.outcome().status())
                .containsExactly(Status.BAD_INPUT, Status.BAD_INPUT, Status.BAD_INPUT);
    }
}
