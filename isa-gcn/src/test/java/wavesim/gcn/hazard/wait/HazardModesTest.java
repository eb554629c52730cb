package wavesim.gcn.hazard.wait;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.api.Code;
import wavesim.diag.Finding;
import wavesim.diag.Gate;
import wavesim.gcn.HandWritten;
import wavesim.launch.Dim3;
import wavesim.launch.Hazards;
import wavesim.launch.Launch;
import wavesim.launch.Options;
import wavesim.launch.Report;

/** What a run makes of missing and surplus wait states. */
class HazardModesTest {
    private static final int CYCLES_PER_STATE = 4;
    private static final String SETUP = """
            s_load_dwordx2 s[4:5], s[0:1], 0; v_lshlrev_b32 v9, 2, v0; s_mov_b32 s8, 3
            v_mov_b32 v1, 1; v_mov_b32 v2, 2; v_mov_b32 v3, 3; s_waitcnt 0; s_setprio 0
            """;
    private static final String STORE = """
            s_mov_b64 exec, -1; s_setprio 0; s_setprio 0; s_setprio 0; s_setprio 0
            global_store_dword v9, v3, s[4:5]""";
    private static final String DESCRIPTOR = ".amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_kernarg_size 8";

    /** Runs instructions that semicolons separate, and stores each lane's {@code v3}. */
    private static HandWritten.Result run(String instructions, Options options) {
        String body = (SETUP + instructions + ";" + STORE)
                .replace("DPP", "v_mov_b32_dpp v3, v1 quad_perm:[1,0,3,2]")
                .replace(';', '\n');
        return HandWritten.run(
                Code.parse("k.s", HandWritten.source("gfx942", body, DESCRIPTOR)),
                Launch.of(Dim3.of(1), Dim3.of(64)),
                options);
    }

    private static Report report(String instructions) {
        return run(instructions, Options.defaults()).report();
    }

    private static Options under(Hazards hazards) {
        return Options.defaults().withHazards(hazards);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v_mov_b32 v1, 7; s_nop 0; DPP | 7 | 1
            v_mov_b32 v1, 7; s_nop 1; DPP | 7 | 7
            v_mov_b32 v1, 7; DPP; v_mad_u32_u24 v3, v1, 10, v3 | 77 | 71
            v_mov_b32 v1, 7; v_add_u32_dpp v1, v1, v2 row_mirror; v_mov_b32 v3, v1 | 9 | 3
            s_mov_b32 exec_hi, 0; v_mov_b32 v1, 7; v_mov_b32_dpp v1, v1 row_mirror; s_mov_b32 exec_hi, -1; v_mov_b32 v3, v1 | 1 | 1
            v_mov_b32 v1, 7; s_mov_b32 exec_hi, 0; v_mov_b32_dpp v1, v1 row_mirror; s_mov_b32 exec_hi, -1; v_mov_b32 v3, v1 | 7 | 7
            v_cmpx_gt_u32 vcc, 32, v0; s_nop 3; DPP | 3 | 1
            v_cmpx_gt_u32 vcc, 32, v0; DPP; v_mov_b32 v3, 9 | 3 | 1
            v_readfirstlane_b32 s8, v2; v_mov_b32 v3, s8 | 2 | 3
            v_readfirstlane_b32 s8, v2; v_mov_b32 v3, s8; s_nop 0; v_add_u32 v3, s8, v3 | 4 | 5
            v_rcp_f32 v1, 1.0; v_mov_b32 v3, v1 | 0x3f800000 | 1
            v_mfma_i32_4x4x4i8 v[0:3], v1, v2, 0; s_nop 3; v_mov_b32 v3, v3 | 2 | 3
            v_mov_b32 v1, 7; s_cbranch_execnz 1f; s_nop 1; 1: DPP | 7 | 1
            v_mov_b32 v1, 7; s_cbranch_execz 1f; s_nop 1; 1: DPP | 7 | 7
            1: DPP; s_sub_u32 s8, s8, 1; s_cmp_lg_u32 s8, 0; v_add_u32 v1, 10, v1; s_cbranch_scc1 1b | 21 | 11
            v_mov_b32 v1, 7; s_call_b64 s[10:11], 1f; s_branch 2f; 1: DPP; s_setpc_b64 s[10:11]; 2: | 7 | 1
            s_call_b64 s[10:11], 1f; DPP; s_branch 2f; 1: v_mov_b32 v1, 7; s_setpc_b64 s[10:11]; 2: | 7 | 1
            """)
    void anEarlyReaderGetsTheOldValueOnlyWhenStale(String instructions, int right, int stale) {
        HandWritten.Result reported = run(instructions, under(Hazards.REPORT));
        HandWritten.Result staled = run(instructions, under(Hazards.STALE));

        assertThat(reported.words()[40]).isEqualTo(right);
        assertThat(run(instructions, under(Hazards.STALL)).words()[40]).isEqualTo(right);
        assertThat(staled.words()[40]).isEqualTo(stale);
        assertThat(run(instructions, under(Hazards.STALE).withChecks(false).withTiming(false))
                        .words()[40])
                .isEqualTo(stale);
        assertThat(staled.report().findings()).isEqualTo(reported.report().findings());
    }

    @Test
    void anOldValueThatWasNeverWrittenIsNoSecondFinding() {
        Report report = run("v_mov_b32 v20, 7; v_mov_b32_dpp v3, v20 row_mirror", under(Hazards.STALE))
                .report();

        assertThat(report.findings()).extracting(Finding::rule).containsExactly("vgpr-then-dpp");
    }

    @Test
    void aMissingStateCostsWhatAnInsertedOneDoesExceptWhenStale() {
        String lacking = "v_cmpx_gt_u32 vcc, 32, v0; DPP";
        Report mended = report("v_cmpx_gt_u32 vcc, 32, v0; s_nop 4; DPP");
        Report stalled = run(lacking, under(Hazards.STALL)).report();

        assertThat(mended.waitCyclesByRule()).containsExactly(entry("exec-then-dpp", 5L * CYCLES_PER_STATE));
        assertThat(report(lacking).waitCyclesByRule()).isEqualTo(mended.waitCyclesByRule());
        assertThat(stalled.waitCyclesByRule()).isEqualTo(mended.waitCyclesByRule());
        assertThat(stalled.findings()).isEmpty();
        assertThat(run(lacking, under(Hazards.STALE)).report().waitCosts()).isEmpty();
    }

    @Test
    void aLongNopIsSplitBetweenItsRuleAndWaste() {
        Report report =
                report("1: v_mov_b32 v1, 7; s_nop 6; DPP; s_sub_u32 s8, s8, 1; s_cmp_lg_u32 s8, 0; s_cbranch_scc1 1b");

        assertThat(report.waitCyclesByRule())
                .containsExactly(
                        entry("surplus-nop", 3L * 5 * CYCLES_PER_STATE),
                        entry("vgpr-then-dpp", 3L * 2 * CYCLES_PER_STATE));
        assertThat(report.findings()).isEmpty();
        assertThat(report.notes())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("60 cycles", "'s_nop 1' is enough");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s_nop 0 | 1
            s_branch 1f; s_nop 0; 1: | 0
            v_mov_b32 v1, 7; s_nop 1; s_nop 1; DPP | 1
            v_mov_b32 v3, 7; s_nop 1; DPP | 0
            s_cbranch_execnz 1f; v_mov_b32 v1, 7; 1: s_nop 1; DPP | 0
            v_mov_b32 v1, 7; s_nop 0; s_cbranch_execnz 1f; DPP; 1: | 0
            s_call_b64 s[10:11], 1f; s_nop 0; DPP; s_branch 2f; 1: v_mov_b32 v1, 7; s_setpc_b64 s[10:11]; 2: | 0
            """)
    void aNopIsSurplusOnlyIfNoPathNeedsIt(String instructions, int notes) {
        assertThat(report(instructions).notes()).hasSize(notes);
        assertThat(run(instructions, Options.defaults().withTiming(false))
                        .report()
                        .notes())
                .hasSize(notes);
    }

    @Test
    void anIgnoredRuleHidesNoOther() {
        Options options = Options.defaults().withGate(new Gate(Set.of(), Set.of("exec-then-dpp")));
        Report report =
                run("v_cmpx_gt_u32 vcc, 32, v0; v_mov_b32 v1, 7; DPP", options).report();

        assertThat(report.findings()).extracting(Finding::rule).containsExactly("vgpr-then-dpp");
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', 0, 1",
        "notes, '', 1, 0",
        "vgpr-then-dpp-operand, '', 1, 0",
        "vgpr-then-dpp, '', 0, 1",
        "'', notes, 0, 0",
        "notes, missing-wait-states, 0, 0"
    })
    void theGateDecidesWhatANoteIs(String error, String ignored, int findings, int notes) {
        Options options = Options.defaults().withGate(new Gate(Set.of(error), Set.of(ignored)));
        Report report = run("v_mov_b32 v3, 7; DPP", options).report();

        assertThat(report.findings()).hasSize(findings);
        assertThat(report.notes()).hasSize(notes);
    }

    @Test
    void vccIsAlsoTheLastTwoSgprsThatTheDescriptorGrants() {
        // 64 SGPRs and the reserved ones are granted as 80.
        Report report = report("s_mov_b32 s78, 0; v_cmp_eq_u32 vcc, v1, v2; v_mov_b32 v3, s78");

        assertThat(report.findings()).extracting(Finding::rule).containsExactly("vcc-alias");
    }
}
