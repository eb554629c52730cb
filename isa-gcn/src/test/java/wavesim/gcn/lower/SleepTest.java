package wavesim.gcn.lower;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.api.Code;
import wavesim.api.Device;
import wavesim.diag.Finding;
import wavesim.gpu.Gpu;
import wavesim.launch.Argument;
import wavesim.launch.Dim3;
import wavesim.launch.Launch;
import wavesim.launch.Options;
import wavesim.launch.Report;
import wavesim.launch.SleepLength;

class SleepTest {
    private static final Options UNTIMED = Options.defaults().withTiming(false);

    private record Outcome(int first, int second, Report report) {}

    /** Runs two waves, with their numbers in {@code s2}. Each gives its {@code s4}. */
    private static Outcome run(String target, String instructions, Options options) {
        String source = """
                .amdgcn_target "amdgcn-amd-amdhsa--%s"
                .text
                .globl k
                .p2align 8
                .type k,@function
                k:
                s_load_dwordx2 s[0:1], s[0:1], 0
                v_readfirstlane_b32 s2, v0
                s_waitcnt lgkmcnt(0)
                s_lshr_b32 s2, s2, 6
                s_mov_b32 s4, 0
                %s
                s_lshl_b32 s2, s2, 2
                v_mov_b32 v0, s2
                v_mov_b32 v1, s4
                global_store_dword v0, v1, s[0:1]
                s_endpgm
                .rodata
                .p2align 6
                .amdhsa_kernel k
                .amdhsa_user_sgpr_kernarg_segment_ptr 1
                .amdhsa_kernarg_size 8
                .amdhsa_next_free_sgpr 16
                .amdhsa_next_free_vgpr 8
                %s
                .end_amdhsa_kernel
                """.formatted(
                target, instructions.replace(';', '\n'), target.equals("gfx906") ? "" : ".amdhsa_accum_offset 8");
        try (Device device = Device.open(Gpu.forTarget(target))) {
            int[] words = new int[2];
            Argument.Pointer out = device.allocate("out", 8);
            Report report = device.load(Code.parse("k.s", source))
                    .launch("k", Launch.of(Dim3.of(1), Dim3.of(128), out), options.withChecks(false));
            device.read(out, MemorySegment.ofArray(words));
            return new Outcome(words[0], words[1], report);
        }
    }

    private static String measuring(String instructions) {
        return "s_memtime s[6:7];" + instructions + ";s_memtime s[4:5]; s_waitcnt lgkmcnt(0); s_sub_u32 s4, s4, s6";
    }

    @ParameterizedTest
    @CsvSource({
        "gfx942, 0, 0, 0",
        "gfx942, 1, 1, 64",
        "gfx942, 2, 65, 128",
        "gfx950, 127, 8065, 8128",
        "gfx90a, 2, 129, 192",
        "gfx906, 0, 1, 64"
    })
    void aSleepLastsAsItsManualSays(String target, int n, int shortest, int longest) {
        // Without timing, the clock counts one cycle for each of the two instructions.
        Function<Options, Integer> cycles =
                options -> run(target, measuring("s_sleep " + n), options).first() - 2;
        assertThat(cycles.apply(UNTIMED.withSleepLength(SleepLength.SHORTEST))).isEqualTo(shortest);
        assertThat(cycles.apply(UNTIMED.withSleepLength(SleepLength.LONGEST))).isEqualTo(longest);
        for (int seed = 0; seed < 4; seed++) {
            assertThat(cycles.apply(UNTIMED.withSeed(seed))).isBetween(shortest, longest);
            assertThat(cycles.apply(UNTIMED.withSeed(seed).withSleepLength(SleepLength.RANDOM)))
                    .isBetween(shortest, longest);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWakeupEndsTheSleepOfOtherWaves(boolean timed) {
        String code = "s_cmp_eq_u32 s2, 0; s_cbranch_scc1 other;" + measuring("s_sleep 127")
                + ";s_branch on; other: s_sleep 8; %s; on:";
        for (int seed = 0; seed < 6; seed++) {
            Options options = UNTIMED.withTiming(timed).withSeed(seed).withSleepLength(SleepLength.LONGEST);
            assertThat(run("gfx942", code.formatted("s_nop 0"), options).second())
                    .isGreaterThanOrEqualTo(8128);
            assertThat(run("gfx942", code.formatted("s_wakeup"), options).second())
                    .isBetween(450, 600);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWakeupIsLostOnAWaveThatIsAwake(boolean timed) {
        String code = "s_wakeup; s_barrier;" + measuring("s_sleep 127");
        Outcome outcome = run("gfx942", code, UNTIMED.withTiming(timed));
        assertThat(List.of(outcome.first(), outcome.second())).allMatch(cycles -> cycles >= 8128);
    }

    /** The real-time clock ticks every 10 ns, which the arithmetic outlasts. */
    @ParameterizedTest
    @ValueSource(strings = {"s_memtime", "s_memrealtime"})
    void everyReadOfAClockInAHotLoopIsNew(String clock) {
        String step = "v_mad_u32_u24 v2, v2, v2, v0;".repeat(40) + clock
                + " s[6:7]; s_waitcnt lgkmcnt(0); s_cmp_gt_u32 s6, s8; s_addc_u32 s4, s4, 0; s_mov_b32 s8, s6;";
        int laps = 50_000;
        String loop = "s_mov_b32 s8, 0; s_mov_b32 s9, 0; loop:" + step + step + "s_add_u32 s9, s9, 1; s_cmp_lt_u32 s9, "
                + laps + "; s_cbranch_scc1 loop";
        Outcome outcome = run("gfx942", loop, UNTIMED);
        assertThat(List.of(outcome.first(), outcome.second())).containsOnly(2 * laps);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoopIsADeadlockOnlyIfItsExecMaskRepeatsToo(boolean timed) {
        Options options = UNTIMED.withTiming(timed);
        String spin = "loop: s_sleep 1; s_load_dword s5, s[0:1], 0 glc; s_waitcnt lgkmcnt(0); s_cmp_eq_u32 s5, 0;"
                + "s_cbranch_scc1 loop";
        assertThat(run("gfx942", spin, options).report().findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.DEADLOCK);

        String counting = "s_mov_b64 exec, 0; loop: s_add_u32 exec_lo, exec_lo, 1; s_cmp_lt_u32 exec_lo, 100000;"
                + "s_cbranch_scc1 loop";
        assertThat(run("gfx942", counting, options).report().findings()).isEmpty();
    }
}
