package wavesim.gcn.hazard.counter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.diag.Finding;
import wavesim.launch.Options;

/** Each of two waves fills its own part of two LDS buffers, and reads its own part or the other wave's. */
class LoadToLdsTest {
    private static final String SETUP = "v_readfirstlane_b32 s8, v1; v_xor_b32 v5, 256, v1; s_nop 4;";

    private static List<Finding> run(String body, Options options) {
        String code = body.replaceAll(
                        "FILL (\\d)", "s_add_u32 m0, s8, $1 * 512; s_nop 0; global_load_lds_dword v1, s[4:5]")
                .replaceAll("OWN (\\d)", "ds_read_b32 v4, v1 offset:$1 * 512")
                .replaceAll("OTHER (\\d)", "ds_read_b32 v4, v5 offset:$1 * 512")
                .replaceAll("WAIT (\\d)", "s_waitcnt vmcnt($1)");
        return Kernels.run("gfx942", SETUP + code, 2, options, false).report().findings();
    }

    private static Stream<Options> schedules() {
        return Stream.of(
                Options.defaults(),
                Options.defaults().withTiming(false),
                Options.defaults().withTiming(false).withSeed(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FILL 0; FILL 1; WAIT 1; OWN 0",
                "FILL 0; FILL 1; WAIT 1; s_barrier; OTHER 0; WAIT 0; s_barrier; OTHER 1",
                "FILL 0; s_branch 0; global_store_dword v1, v0, s[2:3]; s_branch 0; WAIT 1; OWN 0",
                "FILL 0; FILL 0; WAIT 0; OWN 0",
                "FILL 0; s_barrier; WAIT 0; OWN 0",
                "FILL 0; s_barrier; s_cmp_eq_u32 s8, 0; s_cbranch_scc1 1f; s_endpgm; 1: s_barrier; OTHER 0",
                "s_mov_b32 s9, 70; FILL 0; 1: global_store_dword v1, v0, s[2:3]; s_sub_u32 s9, s9, 1; s_cbranch_scc0 1b; OWN 0"
            })
    void whatWasWaitedForCanBeRead(String body) {
        assertThat(schedules())
                .allSatisfy(options -> assertThat(run(body, options)).isEmpty());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            FILL 0; FILL 1; OWN 0; OWN 1                    | 's_waitcnt vmcnt(1)' before it
            FILL 0; FILL 1; WAIT 1; OWN 1                   | 's_waitcnt vmcnt(0)' before it
            FILL 0; s_waitcnt lgkmcnt(0); OWN 0             | 's_waitcnt vmcnt(0)' before it
            FILL 0; ds_write_b8 v1, v0 offset:3             | overwrites offset
            FILL 0; FILL 1; s_barrier; OTHER 0; OTHER 1     | 's_waitcnt vmcnt(1)' before the barrier
            FILL 0; s_barrier; WAIT 0; OTHER 0              | 's_waitcnt vmcnt(0)' before the barrier
            FILL 0; s_mov_b64 s[10:11], src_shared_base; v_mov_b32 v6, v1; v_mov_b32 v7, s11; flat_load_dword v4, v[6:7] \
                                                            | 's_waitcnt vmcnt(0)' before it
            """)
    void anEarlyAccessIsOneFindingOnEverySchedule(String body, String message) {
        assertThat(schedules())
                .allSatisfy(options -> assertThat(run(body, options))
                        .singleElement()
                        .satisfies(finding -> {
                            assertThat(finding.kind()).isEqualTo(Finding.Kind.MISSING_WAITCNT);
                            assertThat(finding.other().text()).contains("global_load_lds_dword");
                            assertThat(finding.message()).contains(message);
                        }));
    }

    @Test
    void withNoBarrierItIsARace() {
        assertThat(run("FILL 0; OTHER 0", Options.defaults()))
                .map(Finding::kind)
                .containsExactly(Finding.Kind.RACE);
    }
}
