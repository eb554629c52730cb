package wavesim.ptx;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.diag.Finding;
import wavesim.launch.Options;
import wavesim.launch.Report;
import wavesim.launch.SleepLength;

/** Each body starts on line 6, and its buffer with zeros. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EndlessKernelsTest {
    private static final String POLL = "ld.volatile.global.u32 r0, [base]; setp.eq.u32 p0, r0, 0;";
    private static final String SPIN = "L: " + POLL + " @p0 bra L;";
    private static final String SET = "st.volatile.global.u32 [base], 1;";

    /** It loops for longer than the watchdog waits, and changes only one register. */
    private static final String DELAY = "mov.u32 r5, 0; D: add.u32 r5, r5, 1; setp.lt.u32 p3, r5, 9000; @p3 bra D;";

    private static final Options LIMITED = Options.defaults().withInstructionLimit(20_000_000);
    private static final List<Options> MODES = List.of(
            LIMITED,
            LIMITED.withTiming(false).withChecks(false),
            LIMITED.withChecks(false).withSleepLength(SleepLength.SHORTEST),
            LIMITED.withTiming(false).withSleepLength(SleepLength.RANDOM).withSleepGrouping(false));

    private static Report run(String body, int groups, int threads, Options options) {
        String text = Kernels.module(".shared .b32 cell;", body.replace("$POLL", POLL) + " exit;");
        return Kernels.run(text, groups, threads, 4, options).report();
    }

    private static Finding only(Finding.Kind kind, Report report) {
        assertThat(report.findings()).extracting(Finding::kind).containsExactly(kind);
        return report.findings().getFirst();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "L: bra L;",
                SPIN,
                "L: ld.global.u32 r0, [base]; setp.eq.u32 p0, r0, 0; @p0 bra L;",
                // A back-off that saturates, and one that differs between lanes.
                "mov.u32 r1, 1; L: nanosleep.u32 r1; add.u32 r1, r1, 1; min.u32 r1, r1, 300; $POLL @p0 bra L;",
                "mul.lo.u32 r1, t, 9; L: nanosleep.u32 r1; $POLL @p0 bra L;",
                // A counter that wraps, and private memory that changes within a lap.
                "mov.u32 r1, 0; L: add.u32 r1, r1, 1; and.b32 r1, r1, 63; $POLL @p0 bra L;",
                ".local .b32 x; L: st.local.u32 [x], 1; $POLL st.local.u32 [x], r0; @p0 bra L;",
                // Writes of the value that is there: a lock that is never released, and a flag.
                "L: atom.global.exch.b32 r0, [base], 1; setp.ne.u32 p0, r0, 0; @p0 bra L;",
                "L: st.volatile.shared.u32 [cell], 7; $POLL @p0 bra L;",
                "L: $POLL bar.red.or.pred p1, 0, p0; @p1 bra L;",
                "setp.eq.u32 p1, t, 0; @p1 bra M; L: $POLL @p0 bra L; exit; M: nanosleep.u32 2000; $POLL @p0 bra M;"
            })
    void aLoopInWhichNothingChangesIsADeadlock(String body) {
        for (Options options : MODES) {
            assertThat(only(Finding.Kind.DEADLOCK, run(body, 2, 64, options))
                            .site()
                            .line())
                    .isEqualTo(6);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                // Loops that give up, by a register, private memory, shared memory or the clock.
                "mov.u32 r1, 0; L: add.u32 r1, r1, 1; $POLL setp.lt.and.u32 p0, r1, 3000, p0; @p0 bra L;",
                ".local .b32 x; st.local.u32 [x], 0; L: ld.local.u32 r1, [x]; add.u32 r1, r1, 1; st.local.u32 [x], r1;"
                        + " setp.lt.u32 p0, r1, 9000; mov.u32 r1, 0; @p0 bra L;",
                "st.volatile.shared.u32 [cell], 0; bar.sync 0; L: atom.shared.add.u32 r1, [cell], 1;"
                        + " setp.lt.u32 p0, r1, 500000; mov.u32 r1, 0; @p0 bra L;",
                "L: mov.u32 r1, %clock; setp.lt.u32 p0, r1, 200000; mov.u32 r1, 0; @p0 bra L;",
                // Another lane, wave or group ends the wait, after work or after a sleep.
                "setp.eq.u32 p1, t, 0; @p1 bra W;" + SPIN + " exit; W: " + DELAY + SET,
                "setp.ge.u32 p1, t, 32; @p1 bra W;" + SPIN + " exit; W: " + DELAY + SET,
                "mov.u32 r1, %ctaid.x; setp.eq.u32 p1, r1, 1; @p1 bra W;" + SPIN + " exit; W: " + DELAY + SET,
                "setp.eq.u32 p1, t, 0; @p1 bra W;" + SPIN + " exit; W: nanosleep.u32 60000;" + SET,
                "setp.ge.u32 p1, t, 32; @p1 bra W;" + SPIN + " exit; W: nanosleep.u32 1000000;" + SET,
                // Each wave's state has a short period, but the two agree to leave only in lap 61 * 67.
                "setp.lt.u32 p1, t, 32; selp.u32 r2, 61, 67, p1; mov.u32 r1, 0; L: add.u32 r1, r1, 1;"
                        + " rem.u32 r1, r1, r2; setp.ne.u32 p0, r1, 0; bar.red.or.pred p0, 0, p0; @p0 bra L;"
            })
    void aLoopThatCanEndIsNoFinding(String body) {
        for (Options options : MODES) {
            assertThat(run(body, 2, 64, options).findings()).isEmpty();
        }
    }

    @Test
    void aDeadlockSaysWhereEachWaveIs() {
        String body = "setp.lt.u32 p1, t, 40; @p1 bra B;\n" + SPIN + "\nB: bar.sync 0;";
        assertThat(only(Finding.Kind.DEADLOCK, run(body, 1, 64, LIMITED)).message())
                .contains(
                        "1 wave spinning at test.ptx:7:4 (group [0, 0, 0], wave 1, lanes 8-31)",
                        "2 waves waiting at test.ptx:8:4 (group [0, 0, 0], wave 0; group [0, 0, 0], wave 1, lanes 0-7)")
                .doesNotContain("resident");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGridBarrierNeedsAllGroupsResident(boolean timed) {
        String barrier = "setp.ne.u32 p1, t, 0; @p1 bra B; red.global.add.u32 [base], 1; mov.u32 r1, %nctaid.x;"
                + " L: ld.volatile.global.u32 r0, [base]; setp.lt.u32 p0, r0, r1; @p0 bra L; B: bar.sync 0;";
        // An SM holds 2,048 threads.
        int resident = 2 * Kernels.SMS;
        Options options = LIMITED.withTiming(timed);
        assertThat(run(barrier, resident, 1024, options).findings()).isEmpty();
        Report one = run(barrier, resident + 3, 1024, options.withThreads(1));
        assertThat(only(Finding.Kind.DEADLOCK, one).message())
                .contains("3 of the %d groups cannot become resident".formatted(resident + 3));

        Report several = run(barrier, resident + 3, 1024, options.withThreads(3));
        assertThat(several.findings()).isEqualTo(one.findings());
        assertThat(several.waveInstructions()).isEqualTo(one.waveInstructions());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGroupStartsWhereverThereIsRoom(boolean timed) {
        // Dealt in turn, the two groups that wait fill the SM whose turn the last group is.
        String body = "mov.u32 r1, %ctaid.x; rem.u32 r2, r1, SMS; setp.ne.u32 p1, r2, 0; @p1 exit;"
                + " setp.eq.u32 p1, r1, 2 * SMS; @p1 " + SET + SPIN;
        String text = body.replace("SMS", Integer.toString(Kernels.SMS));
        assertThat(run(text, 2 * Kernels.SMS + 1, 1024, LIMITED.withTiming(timed))
                        .findings())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void limitsEndAnyOtherLoop(boolean timed) {
        String counting = "mov.u64 l0, 0;\nL: add.u64 l0, l0, 1; setp.ne.u64 p0, l0, 0; @p0 bra L;";
        Options options = Options.defaults().withTiming(timed);
        Report report = run(counting, 1, 32, options.withInstructionLimit(100_000));
        assertThat(report.waveInstructions()).isBetween(100_000L, 140_000L);
        assertThat(only(Finding.Kind.UNFINISHED, report).message())
                .contains("after 100000 wave instructions: 1 wave running at test.ptx:7:", "--instruction-limit");

        report = run(counting, 1, 32, options.withTimeLimit(Duration.ofMillis(50)));
        assertThat(only(Finding.Kind.UNFINISHED, report).message()).contains("after 0.05 s", "--time-limit");
    }
}
