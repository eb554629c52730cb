package wavesim.exec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.diag.Finding;
import wavesim.ir.Unit;
import wavesim.launch.Report;
import wavesim.testing.TestKernel;

class WatchdogTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aLoopThatTakesNoTimeIsADeadlock(boolean timed) {
        Report report = TestKernel.of(b -> {
                    b.instruction().unit(Unit.FOLDED);
                    b.control().jump(0);
                })
                .with(options -> options.withTiming(timed))
                .run(2, 64);
        assertThat(report.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.DEADLOCK);
    }
}
