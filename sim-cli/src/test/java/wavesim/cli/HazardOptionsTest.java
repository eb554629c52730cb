package wavesim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static wavesim.cli.Invocation.wavesim;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HazardOptionsTest {
    /** Line 5 lacks two of five wait states, and nothing needs line 6. */
    private static final String CODE = """
            .amdgcn_target "amdgcn-amd-amdhsa--gfx906"
            k:
              v_cmpx_gt_u32 vcc, 32, v0
              s_nop 2
              v_mov_b32_dpp v1, v0 row_mirror
              s_nop 0
              s_endpgm
            .rodata
            .amdhsa_kernel k
              .amdhsa_next_free_vgpr 4
              .amdhsa_next_free_sgpr 8
            .end_amdhsa_kernel
            """;

    private Path launch;

    @BeforeEach
    void writeLaunch(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("k.s"), CODE);
        launch = Files.writeString(folder.resolve("k.toml"), "code = 'k.s'\ngrid = [1]\nblock = [64]\nargs = []\n");
    }

    @Test
    void jsonGivesTheRuleBothLinesTheStatesAndTheCycles() throws IOException {
        JsonNode report = wavesim("run", launch, "--json", "-").json();

        assertThat(report.at("/findings/0/rule").asText()).isEqualTo("exec-then-dpp");
        assertThat(report.at("/findings/0/line").asInt()).isEqualTo(5);
        assertThat(report.at("/findings/0/other/line").asInt()).isEqualTo(3);
        assertThat(report.at("/findings/0/states_needed").asInt()).isEqualTo(5);
        assertThat(report.at("/findings/0/states_found").asInt()).isEqualTo(3);
        assertThat(report.at("/notes/0/kind").asText()).isEqualTo("surplus-nop");
        assertThat(report.at("/notes/0/line").asInt()).isEqualTo(6);
        assertThat(report.at("/wait_states/by_rule/exec-then-dpp").asInt()).isEqualTo(20);
        assertThat(report.at("/wait_states/by_line").findValuesAsText("cycles")).containsExactly("12", "8", "4");
        assertThat(report.at("/stalls/wait-states").asInt()).isEqualTo(24);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --hazards=report | --seed=0 | 1
            --hazards=stale | --seed=0 | 1
            --hazards=stall | --seed=0 | 0
            --hazards=stall | --error=notes | 1
            --ignore=exec-then-dpp | --seed=0 | 0
            --ignore=exec-then-dpp | --error=surplus-nop | 1
            --ignore=exec-then-dpp,surplus-nop | --error=notes | 0
            --ignore=exec-then-dp | --seed=0 | 2
            --error=everything | --seed=0 | 2
            --hazards=ignore | --seed=0 | 2
            """)
    void optionsDecideTheExitStatus(String first, String second, int status) {
        assertThat(wavesim("run", launch, first, second).exitCode()).isEqualTo(status);
        assertThat(wavesim("test", launch, first, second).exitCode()).isEqualTo(status);
    }
}
