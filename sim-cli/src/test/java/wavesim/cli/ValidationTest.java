package wavesim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wavesim.cli.Invocation.wavesim;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code diff}, {@code --seeds} and the limits. */
class ValidationTest {
    private static final Path SAXPY = Path.of("../workloads/src/main/resources/wavesim/bundled/saxpy");

    @TempDir
    Path folder;

    /** A kernel whose threads store their {@code v}. The body is on line 5. */
    private Path code(String name, String body) throws IOException {
        return Files.writeString(folder.resolve(name + ".ptx"), """
                .version 8.0
                .target sm_80
                .address_size 64
                .entry k(.param .u64 out) { .reg .b64 mine; .reg .b32 t, v; .reg .pred p; mov.u32 t, %tid.x;
                BODY
                ld.param.u64 mine, [out]; mad.wide.u32 mine, t, 4, mine; st.global.b32 [mine], v; }
                """.replace("BODY", body));
    }

    private Path launch(String name, String body, String keys) throws IOException {
        code(name, body);
        return Files.writeString(folder.resolve(name + ".toml"), """
                code = "%s.ptx"
                grid = [1]
                block = [4]
                args = [{ name = "out", type = "u32", count = 4 %s }]
                """.formatted(name, keys));
    }

    @Test
    void diffShowsWhereBuffersPart() throws IOException {
        Path launch = launch("a", "mov.u32 v, t;", "");
        Path a = folder.resolve("a.ptx");
        Path b = code("b", "mul.lo.u32 v, t, t;");
        Invocation text = wavesim("diff", launch, a, b);
        assertThat(text.exitCode()).isEqualTo(1);
        assertThat(text.out()).contains("out: 2 of 4 elements differ", "[2] A 2, B 4", "[3] A 3, B 9", "DIFFERENT");

        JsonNode json =
                wavesim("diff", launch, a, b, "--gpu-b", "h100", "--json", "-").json();
        assertThat(json.at("/mismatches/0/first/1").toString()).isEqualTo("{\"index\":3,\"b\":\"9\",\"a\":\"3\"}");
        assertThat(json.findValuesAsText("gpu")).containsExactly("a100", "h100");

        assertThat(wavesim("diff", launch("a", "mov.u32 v, t;", ", atol = 6"), a, b)
                        .exitCode())
                .isZero();
    }

    @Test
    void diffTakesBuildsOfBothVendorsWhateverTheLaunchFilesGpu() throws IOException {
        Path launch = SAXPY.resolve("gfx942.toml");
        Path pinned = Files.writeString(
                folder.resolve("pinned.toml"),
                "gpu = \"mi300x\"\n"
                        + Files.readString(launch).replace("y.expect.npy", SAXPY.toAbsolutePath() + "/y.expect.npy"));
        Invocation diff = wavesim("diff", pinned, SAXPY.resolve("sm_80.ptx"), SAXPY.resolve("gfx942.s"), "--no-timing");
        assertThat(diff.out()).contains("on a100", "on mi300x", "EQUAL: 2 buffers");
        assertThat(diff.exitCode()).isZero();
    }

    @Test
    void diffDoesNotCallRunsEqualThatWereCutShort() throws IOException {
        Invocation diff = wavesim("diff", launch("a", "trap;", ""), folder.resolve("a.ptx"), code("b", "L: bra L;"));
        assertThat(diff.out()).contains("a.ptx:5:1: trap", "b.ptx:5:4: deadlock", "NOT COMPARABLE");
        assertThat(diff.exitCode()).isEqualTo(1);
    }

    @Test
    void theSeedThatFailsRepeatsTheFailure() throws IOException {
        // It trusts a sleep to last as long as it asks for, which the first seed's does.
        String trusting = "nanosleep.u32 5000; mov.u32 v, %globaltimer_lo; min.u32 v, v, 5000;";
        Path launch = launch("a", trusting, ", expect = [5000, 5000, 5000, 5000]");
        assertThat(wavesim("run", launch).exitCode()).isZero();

        Invocation search = wavesim("run", launch, "--seeds", 30, "--json", "-");
        int seed = search.json().get("seed").asInt();
        assertThat(search.exitCode()).isEqualTo(1);
        assertThat(search.json().get("seeds_tried").asInt()).isEqualTo(seed + 1);
        assertThat(wavesim("test", launch, "--seeds", 30).out()).contains("--seed " + seed + " repeats it");

        JsonNode again = wavesim("run", launch, "--seed", seed, "--json", "-").json();
        for (String key : List.of("mismatches", "cycles", "sleeps")) {
            assertThat(again.get(key)).isEqualTo(search.json().get(key));
        }
        assertThat(wavesim("run", launch, "--seeds", 5, "--sleep", "longest").out())
                .contains("all 5 seeds pass", "4,096 to 8,191", "wake groups");
    }

    @Test
    void aLimitFailsOneCaseAndTheOthersGoOn() throws IOException {
        launch("a", "L: mov.u32 v, %clock; bra L;", "");
        launch("b", "mov.u32 v, t;", "");
        for (String limit : List.of("--instruction-limit=5000", "--time-limit=0.3")) {
            Invocation test = wavesim("test", folder, limit);
            assertThat(test.out()).contains("unfinished: stopped after", "1 passed, 1 failed");
            assertThat(test.exitCode()).isEqualTo(1);
        }
    }

    @Test
    void countsAndLimitsMustBePositive() throws IOException {
        Path launch = launch("a", "mov.u32 v, t;", "");
        for (String option : List.of("--seeds=0", "--time-limit=0", "--time-limit=NaN", "--instruction-limit=-1")) {
            assertThat(wavesim("run", launch, option).exitCode()).isEqualTo(2);
        }
    }
}
