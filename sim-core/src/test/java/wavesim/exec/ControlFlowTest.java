package wavesim.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static wavesim.testing.Ir.GLOBAL_WORD;
import static wavesim.testing.Ir.SHARED_WORD;
import static wavesim.testing.Ir.atomic;
import static wavesim.testing.Ir.buffer;
import static wavesim.testing.Ir.findings;
import static wavesim.testing.Ir.globalItem;
import static wavesim.testing.Ir.item;
import static wavesim.testing.Ir.load;
import static wavesim.testing.Ir.store;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.ir.Atomics;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Op;
import wavesim.ir.Ordering;
import wavesim.ir.Register;
import wavesim.ir.Type;
import wavesim.ir.Val;
import wavesim.launch.Report;
import wavesim.testing.TestKernel;

class ControlFlowTest {
    private static final Register R = Register.vector(0);

    @Test
    void lanesLeaveALoopOneByOneAndMeetAgain() {
        int[] counts = new int[40];
        int[] masks = new int[40];
        TestKernel.of(b -> b.write(R, b.u32(0)))
                .then(b -> {
                    b.write(R, r(b).add(1));
                    b.control().branch(r(b).le(item(b)), 1, 2);
                })
                .then(b -> {
                    store(0, item(b), r(b));
                    store(1, item(b), b.activeMask().lowWord());
                })
                .run(1, 40, counts, masks);

        assertThat(counts).isEqualTo(table(40, i -> i + 1));
        assertThat(masks).isEqualTo(table(40, i -> i < 32 ? -1 : 0xff));
    }

    @Test
    void aComputedJumpSendsEachLaneItsOwnWay() {
        int[] out = new int[32];
        TestKernel.of(b -> b.control().jump(item(b).rem(b.u32(3)).add(1).as(Type.U64)))
                .then(b -> setAndJump(b, 10, 4))
                .then(b -> setAndJump(b, 20, 4))
                .then(b -> setAndJump(b, 30, 4))
                .then(b -> store(0, item(b), r(b).add(b.activeMask().bitCount())))
                .run(1, 32, out);

        assertThat(out).isEqualTo(table(32, i -> 10 * (i % 3 + 1) + 32));
    }

    @Test
    void convergingHoldsBackLanesThatWouldRunAhead() {
        int[] masks = new int[32];
        Report report = TestKernel.of(b -> b.control().branch(item(b).lt(8), 1, 3))
                .then(b -> b.control().converge(b.constant(Type.U64, 0xffff_ffffL), 2))
                .then(b -> {
                    store(0, item(b), b.activeMask().lowWord());
                    b.control().end();
                })
                .then(b -> b.control().branch(item(b).lt(24), 1, 4))
                .then(b -> b.control().end())
                .run(1, 32, masks);

        assertThat(report.findings()).isEmpty();
        assertThat(masks).isEqualTo(table(32, i -> i < 24 ? 0xff_ffff : 0));
    }

    @Test
    void aLaneOutsideItsMemberMaskIsAFinding() {
        Report report = TestKernel.of(b -> b.control().converge(b.constant(Type.U64, 0xffff), 1))
                .then(_ -> {})
                .run(1, 32);

        assertThat(findings(report)).containsExactly("bad-member-mask@1");
    }

    @Test
    void aBarrierCountsVotesAndDoesNotWaitForWavesThatEnded() {
        int[] out = new int[128];
        Report report = TestKernel.of(b -> b.control().branch(item(b).lt(70), 1, 3))
                .then(b -> b.control()
                        .barrier(
                                new Op.Barrier(true, true, Optional.of(R), 2),
                                b.u32(0),
                                b.u32(0),
                                item(b).and(1).eq(0)))
                .then(b -> store(0, item(b), r(b)))
                .then(_ -> {})
                .run(1, 128, out);

        assertThat(report.findings()).isEmpty();
        assertThat(out).isEqualTo(table(128, i -> i < 70 ? 35 : 0));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    void aProducerArrivesAndItsConsumerWaits(long seed) {
        int[] out = new int[64];
        Report report = TestKernel.of(b -> b.control().branch(item(b).lt(32), 1, 2))
                .then(b -> {
                    store(SHARED_WORD, item(b).shl(2), item(b).add(100));
                    named(b, false, 3, 64, 5);
                })
                .then(b -> b.control().branch(item(b).lt(64), 3, 5))
                .then(b -> named(b, true, 3, 64, 4))
                .then(b -> store(0, item(b), load(SHARED_WORD, item(b).sub(32).shl(2))))
                .then(_ -> {})
                .shared(128)
                .with(options -> options.withSeed(seed))
                .run(1, 96, out);

        assertThat(report.findings()).isEmpty();
        assertThat(out).isEqualTo(table(64, i -> i < 32 ? 0 : i + 68));
    }

    @Test
    void lanesAtDifferentAlignedBarriersAreAFinding() {
        Report report = TestKernel.of(b -> b.control().branch(item(b).lt(8), 1, 2))
                .then(b -> named(b, true, 0, 0, 3))
                .then(b -> named(b, true, 0, 0, 3))
                .then(_ -> {})
                .run(1, 32);

        assertThat(findings(report)).containsExactly("barrier-divergence@3");
    }

    @Test
    void wavesAtDifferentBarriersDeadlock() {
        Report report = TestKernel.of(b -> b.control().branch(item(b).lt(32), 1, 2))
                .then(b -> named(b, true, 1, 64, 3))
                .then(b -> named(b, true, 2, 64, 3))
                .then(_ -> {})
                .run(1, 64);

        assertThat(findings(report)).containsExactly("deadlock@2");
        assertThat(report.findings().getFirst().message()).contains("wave 0 waits at test:2", "wave 1 waits at test:3");
    }

    @Test
    void aTrapEndsALaunchThatWouldSpinForEver() {
        Report report = TestKernel.of(b -> b.control().branch(globalItem(b).eq(70), 1, 0))
                .then(b -> b.control().trap("stop"))
                .run(2, 64);

        assertThat(findings(report)).containsExactly("trap@2");
    }

    @Test
    void aSleepAdvancesTheClock() {
        int[] elapsed = new int[1];
        TestKernel.of(b -> b.write(R, b.clock(false).lowWord()))
                .then(b -> b.control().sleep(5000, 5000, 5000, 2))
                .then(b -> store(0, item(b), b.clock(false).lowWord().sub(r(b))))
                .run(1, 1, elapsed);

        assertThat(elapsed[0]).isBetween(5000, 5100);
    }

    @Test
    void aMaskThatTheProgramSetSurvivesASleep() {
        int[] stored = new int[4];
        TestKernel.of(b -> b.setActiveMask(b.u32(0b0101)))
                .then(b -> b.control().sleep(10, 10, 10, 2))
                .then(b -> store(0, item(b), b.u32(7)))
                .run(1, 4, stored);

        assertThat(stored).containsExactly(7, 0, 7, 0);
    }

    @Test
    void aSpinLockEndsInsideOneWarpAndGivesOneOrderOnAnyNumberOfThreads() {
        int[] alone = ticketsUnderALock(1);

        assertThat(alone).containsExactlyInAnyOrder(table(alone.length, i -> i));
        assertThat(ticketsUnderALock(2)).isEqualTo(alone);
        assertThat(ticketsUnderALock(7)).isEqualTo(alone);
    }

    private static int[] ticketsUnderALock(int threads) {
        int[] tickets = new int[9 * 40];
        Report report = TestKernel.of(b -> {
                    Val old = atomic(GLOBAL_WORD.ordered(Ordering.ACQUIRE), buffer(b, 0), Atomics.EXCHANGE, b.u32(1));
                    b.control().branch(old.eq(0), 1, 0);
                })
                .then(b -> {
                    Val ticket = load(0, b.u32(1));
                    store(0, b.u32(1), ticket.add(1));
                    store(1, globalItem(b), ticket);
                })
                .then(b -> store(GLOBAL_WORD.ordered(Ordering.RELEASE), buffer(b, 0), b.u32(0)))
                .with(options -> options.withThreads(threads))
                .run(9, 40, new int[2], tickets);
        assertThat(report.findings()).isEmpty();
        return tickets;
    }

    private static void named(BlockBuilder b, boolean waits, int number, int threads, long next) {
        b.control()
                .barrier(
                        new Op.Barrier(waits, true, Optional.empty(), next),
                        b.u32(number),
                        b.u32(threads),
                        b.bool(false));
    }

    private static void setAndJump(BlockBuilder b, int value, long next) {
        b.write(R, b.u32(value));
        b.control().jump(next);
    }

    private static Val r(BlockBuilder b) {
        return b.read(R, Type.U32);
    }

    private static int[] table(int length, IntUnaryOperator entry) {
        return IntStream.range(0, length).map(entry).toArray();
    }
}
