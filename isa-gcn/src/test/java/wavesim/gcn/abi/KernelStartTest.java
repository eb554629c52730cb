package wavesim.gcn.abi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.api.Code;
import wavesim.gcn.HandWritten;
import wavesim.launch.Argument;
import wavesim.launch.Dim3;
import wavesim.launch.Launch;

/** What a kernel finds when it starts. Expected values are from LLVM's AMDGPUUsage and the HSA packet format. */
class KernelStartTest {
    private static final String ARGUMENTS = ".amdhsa_user_sgpr_kernarg_segment_ptr 1\n";

    /** Loads the buffer's address from the arguments at {@code pointer}, and stores these scalars in it. */
    private static String store(String pointer, String... scalars) {
        var text = new StringBuilder(
                "s_load_dwordx2 s[60:61], " + pointer + ", 0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v30, 0\n");
        for (int i = 0; i < scalars.length; i++) {
            text.append("v_mov_b32 v31, %s\nglobal_store_dword v30, v31, s[60:61] offset:%d\n"
                    .formatted(scalars[i], 4 * i));
        }
        return text.toString();
    }

    private static int[] run(String source, Launch launch) {
        HandWritten.Result result = HandWritten.run(Code.parse("k.s", source), launch);
        assertThat(result.report().findings()).isEmpty();
        return result.words();
    }

    private static int[] run(String source, Argument... further) {
        return run(source, Launch.of(Dim3.of(1), Dim3.of(1), further));
    }

    @Test
    void sgprsFollowTheOrderOfTheAbi() {
        String descriptor = ARGUMENTS + """
                .amdhsa_user_sgpr_private_segment_buffer 1
                .amdhsa_user_sgpr_dispatch_ptr 1
                .amdhsa_user_sgpr_queue_ptr 1
                .amdhsa_user_sgpr_dispatch_id 1
                .amdhsa_user_sgpr_flat_scratch_init 1
                .amdhsa_user_sgpr_private_segment_size 1
                .amdhsa_private_segment_fixed_size 22
                .amdhsa_user_sgpr_count 16
                .amdhsa_system_sgpr_workgroup_id_z 1
                .amdhsa_system_sgpr_workgroup_info 1
                """;
        // Only the first wave of the last group stores.
        String body = """
                s_cmp_eq_u32 s16, 2
                s_cbranch_scc0 done
                s_cmp_eq_u32 s17, 4
                s_cbranch_scc0 done
                s_bitcmp1_b32 s18, 31
                s_cbranch_scc0 done
                """ + store("s[8:9]", "s10", "s11", "s14", "s16", "s17", "s18") + "done:";
        assertThat(run(HandWritten.source("gfx900", body, descriptor), Launch.of(new Dim3(3, 1, 5), Dim3.of(130))))
                .startsWith(0, 0, 24, 2, 4, 0x80000003);
    }

    @Test
    void thePacketAndTheQueueDescribeTheLaunch() {
        String descriptor = ARGUMENTS + """
                .amdhsa_user_sgpr_dispatch_ptr 1
                .amdhsa_user_sgpr_queue_ptr 1
                .amdhsa_group_segment_fixed_size 100
                .amdhsa_private_segment_fixed_size 8
                """;
        String body =
                """
                s_load_dwordx16 s[16:31], s[0:1], 0
                s_load_dwordx2 s[32:33], s[2:3], 0x40
                s_mov_b64 s[34:35], src_shared_base
                s_mov_b64 s[36:37], src_private_base
                s_waitcnt lgkmcnt(0)
                s_lshr_b32 s16, s16, 16
                s_sub_u32 s26, s26, s4
                s_sub_u32 s32, s32, s35
                s_sub_u32 s33, s33, s37
                """ + store("s[4:5]", "s16", "s17", "s18", "s19", "s20", "s21", "s22", "s23", "s26", "s32", "s33");
        var launch = new Launch(new Dim3(2, 3, 1), new Dim3(5, 7, 1), 28, List.of());
        assertThat(run(HandWritten.source("gfx942", body, descriptor), launch))
                .startsWith(2, 7 << 16 | 5, 1, 10, 21, 1, 8, 128, 0, 0, 0);
    }

    @Test
    void hiddenArgumentsFollowTheExplicitOnesWithoutMetadata() {
        String body = "s_load_dwordx8 s[16:23], s[0:1], 16\ns_load_dword s24, s[0:1], 16 + 64\n"
                + "s_load_dword s25, s[0:1], 16 + 120\n"
                + store("s[0:1]", "s16", "s17", "s18", "s19", "s20", "s24", "s25");
        var launch = new Launch(new Dim3(2, 3, 4), new Dim3(5, 6, 2), 48, List.of(Argument.of(9)));
        assertThat(run(HandWritten.source("gfx90a", body, ARGUMENTS + ".amdhsa_kernarg_size 272"), launch))
                .startsWith(2, 3, 4, 6 << 16 | 5, 2, 3, 48);
    }

    @Test
    void hiddenArgumentsLieWhereTheMetadataSays() {
        String source =
                HandWritten.source("gfx906", "s_load_dword s8, s[0:1], 8\n" + store("s[0:1]", "s8"), ARGUMENTS) + """
                .amdgpu_metadata
                amdhsa.kernels:
                  - {.name: k, .symbol: k.kd, .kernarg_segment_size: 12, .args: [
                      {.offset: 0, .size: 8, .value_kind: global_buffer},
                      {.offset: 8, .size: 4, .value_kind: hidden_block_count_y}]}
                .end_amdgpu_metadata
                """;
        assertThat(run(source, Launch.of(new Dim3(1, 6, 1), Dim3.of(1)))).startsWith(6);
        assertThatThrownBy(() -> run(source.replace("block_count_y", "novelty")))
                .hasMessageContaining("unknown .value_kind 'hidden_novelty'");
    }

    @Test
    void preloadingSkipsTheFallbackCode() {
        String descriptor =
                ARGUMENTS + ".amdhsa_user_sgpr_kernarg_preload_length 2\n.amdhsa_user_sgpr_kernarg_preload_offset 2";
        String body = "s_endpgm\n.p2align 8\n" + store("s[0:1]", "s2", "s3", "s4");
        assertThat(run(HandWritten.source("gfx942", body, descriptor), Argument.of(11), Argument.of(12)))
                .startsWith(11, 12, 0);
    }

    @ParameterizedTest
    @CsvSource({"gfx908, 'v_lshl_or_b32 v0, v1, 10, v0\nv_lshl_or_b32 v0, v2, 20, v0'", "gfx90a, ''"})
    void workItemIdsArePackedOrSeparate(String target, String pack) {
        String body = pack + """

                v_mbcnt_lo_u32_b32 v3, -1, 0
                v_lshlrev_b32 v3, 2, v3
                s_load_dwordx2 s[4:5], s[0:1], 0
                s_waitcnt lgkmcnt(0)
                global_store_dword v3, v0, s[4:5]
                """;
        String source = HandWritten.source(target, body, ARGUMENTS + ".amdhsa_system_vgpr_workitem_id 2");
        assertThat(run(source, Launch.of(Dim3.of(1), new Dim3(2, 2, 2))))
                .startsWith(0, 1, 0x400, 0x401, 0x100000, 0x100001, 0x100400, 0x100401);
    }

    @Test
    void theScratchDescriptorAndScratchInstructionsShareMemory() {
        String descriptor = ARGUMENTS + """
                .amdhsa_user_sgpr_private_segment_buffer 1
                .amdhsa_system_sgpr_private_segment_wavefront_offset 1
                .amdhsa_private_segment_fixed_size 16
                """;
        String body = """
                buffer_store_dword v0, off, s[0:3], s7 offset:8
                v_mov_b32 v1, 8
                scratch_load_dword v2, v1, off
                s_load_dwordx2 s[8:9], s[4:5], 0
                v_lshlrev_b32 v1, 2, v0
                s_waitcnt vmcnt(0) lgkmcnt(0)
                global_store_dword v1, v2, s[8:9]
                """;
        assertThat(run(HandWritten.source("gfx906", body, descriptor), Launch.of(Dim3.of(1), Dim3.of(128))))
                .startsWith(IntStream.range(0, 128).toArray());
    }

    @Test
    void ldsVariablesFollowTheStaticLds() {
        String body = ".amdgpu_lds rest, 0, 64\n.amdgpu_lds tile, 100, 16\n"
                + store("s[0:1]", "tile@abs32@lo", "rest@abs32@lo");
        String source = HandWritten.source("gfx900", body, ARGUMENTS + ".amdhsa_group_segment_fixed_size 20");
        assertThat(run(source)).startsWith(32, 192);
        assertThat(Code.parse("k.s", source).onlyKernel().sharedBytes()).isEqualTo(192);
    }

    @Test
    void aDynamicStackGetsAnAllowance() {
        String source =
                HandWritten.source("gfx900", "", ".amdhsa_uses_dynamic_stack 1\n.amdhsa_private_segment_fixed_size 8");
        assertThat(Code.parse("k.s", source + ".zero 4096").onlyKernel().privateBytes())
                .isEqualTo(8 + 16384);
    }

    @ParameterizedTest
    @CsvSource({".rodata, true", ".data, false", ".bss, false"})
    void onlyDataSectionsAreWritable(String section, boolean faults) {
        String body = """
                s_getpc_b64 s[4:5]
                s_add_u32 s4, s4, cell@rel32@lo+4
                s_addc_u32 s5, s5, cell@rel32@hi+12
                v_mov_b32 v1, 0
                global_store_dword v1, v1, s[4:5]
                """;
        String source = HandWritten.source("gfx900", body, "") + section + "\ncell: .long 0";
        assertThat(HandWritten.run(source).report().findings()).hasSize(faults ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rel32@lo", "gotpcrel32@lo"})
    void anUndefinedSymbolMattersOnlyWhereItIsReached(String specifier) {
        String use = "s_mov_b32 s4, elsewhere@" + specifier;
        assertThat(run(HandWritten.source("gfx900", store("s[0:1]", "5") + "s_endpgm\n" + use, ARGUMENTS)))
                .startsWith(5);
        assertThatThrownBy(() -> run(HandWritten.source("gfx900", use, "")))
                .hasMessage("k.s:" + HandWritten.FIRST_LINE + ": undefined symbol 'elsewhere'");
    }

    @Test
    void aMisalignedEntryIsRefused() {
        assertThatThrownBy(() -> run("s_nop 0\n" + HandWritten.source("gfx900", "", "")))
                .hasMessageContaining("must start on a 256-byte boundary");
    }
}
