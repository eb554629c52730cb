package wavesim.gcn.hazard.wait;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.gcn.hazard.Effects;
import wavesim.gcn.target.Processor;
import wavesim.gcn.target.Target;

/** The sets are those of each instruction's pseudocode in the manual. */
class EffectsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s_addc_u32 s0, s1, 5 | s1, scc | s0, scc
            s_cselect_b64 s[0:1], exec, 0 | exec, scc | s[0:1]
            s_and_saveexec_b64 s[0:1], vcc | vcc, exec | s[0:1], exec, scc
            s_cbranch_vccz 0 | vcc | ''
            s_movrels_b32 s0, s4 | s4, m0 | s0
            s_set_gpr_idx_on s2, 1 | s2 | m0
            v_addc_co_u32 v0, vcc, v1, v2, vcc | vcc, exec, v[1:2] | vcc, v0
            v_cmpx_eq_u32 s[0:1], v0, 1 | exec, v0 | s[0:1], exec
            v_div_fmas_f32 v0, v1, v1, v1 | vcc, exec, v1 | v0
            v_mac_f32 v0, s1, v4 | s1, exec, v0, v4 | v0
            v_swap_b32 v0, v4 | exec, v0, v4 | v0, v4
            v_readlane_b32 s0, v1, s2 | s2, v1 | s0
            v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[4:7] | v[0:1], a[4:7] | a[0:3]
            buffer_load_dword v[2:3], v0, s[4:7], s9 offen tfe | s[4:7], s9, exec, v0 | v[2:3]
            buffer_load_dword off, s[4:7], 0 lds | s[4:7], m0, exec | ''
            """)
    void implicitRegistersAreIncluded(String instruction, String reads, String writes) {
        Effects effects = Fragment.of(Target.of(Processor.GFX908), List.of(instruction))
                .getFirst()
                .effects();

        assertThat(effects.reads()).hasToString(reads);
        assertThat(effects.writes()).hasToString(writes);
    }
}
