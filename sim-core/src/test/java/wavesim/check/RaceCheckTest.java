package wavesim.check;

import static org.assertj.core.api.Assertions.assertThat;
import static wavesim.testing.Ir.GLOBAL_WORD;
import static wavesim.testing.Ir.SHARED_WORD;
import static wavesim.testing.Ir.atomic;
import static wavesim.testing.Ir.buffer;
import static wavesim.testing.Ir.findings;
import static wavesim.testing.Ir.globalItem;
import static wavesim.testing.Ir.group;
import static wavesim.testing.Ir.item;
import static wavesim.testing.Ir.line;
import static wavesim.testing.Ir.load;
import static wavesim.testing.Ir.store;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.gpu.Gpu;
import wavesim.ir.Atomics;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Ordering;
import wavesim.ir.Register;
import wavesim.ir.Type;
import wavesim.ir.Val;
import wavesim.launch.Report;
import wavesim.testing.TestKernel;

class RaceCheckTest {
    private static final Gpu AMD = Gpu.named("mi50");

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    void aMissingBarrierIsOneFindingAtTheLoad(long seed) {
        Report report = TestKernel.of(b -> store(SHARED_WORD, item(b).shl(2), item(b)))
                .then(b -> b.when(item(b).eq(37), () -> load(SHARED_WORD, b.u32(20))))
                .shared(256)
                .with(options -> options.withSeed(seed))
                .run(1, 64);

        assertThat(findings(report)).containsExactly("race@2");
        assertThat(report.findings().getFirst().message())
                .isEqualTo(
                        "the load at offset 20 of shared memory (group [0, 0, 0], wave 1, lane 5) races with the store"
                                + " at test:1 (group [0, 0, 0], wave 0, lane 5); put a barrier between them");
    }

    @Test
    void whatARacyLoadFindsUndefinedIsNoSecondFinding() {
        Report report = TestKernel.of(b -> store(SHARED_WORD, item(b).shl(2), item(b)))
                .then(b -> store(0, item(b), load(SHARED_WORD, item(b).xor(32).shl(2))))
                .shared(256)
                .run(1, 64, new int[64]);

        assertThat(findings(report)).containsExactly("race@2");
    }

    @Test
    void lanesAreOrderedByConvergingOrByLockStep() {
        assertThat(findings(neighbours(_ -> {}).run(1, 32))).containsExactly("race@3");
        assertThat(neighbours(b -> b.control().converge(b.activeMask(), 2))
                        .run(1, 32)
                        .findings())
                .isEmpty();
        assertThat(neighbours(_ -> {}).on(AMD).run(1, 64).findings()).isEmpty();
    }

    private static TestKernel neighbours(Consumer<BlockBuilder> between) {
        return TestKernel.of(b -> store(SHARED_WORD, item(b).shl(2), item(b)))
                .then(between)
                .then(b -> load(SHARED_WORD, item(b).xor(1).shl(2)))
                .shared(256);
    }

    @Test
    void allMayWriteOneValueAndReadItBack() {
        assertThat(allWrite(b -> b.u32(7))).isEmpty();
        assertThat(allWrite(b -> group(b).eq(5).select(b.u32(8), b.u32(7)))).contains("race@1");
        assertThat(allWrite(b -> globalItem(b).eq(300).select(b.u32(8), b.u32(7))))
                .contains("race@1");
    }

    private static List<String> allWrite(Function<BlockBuilder, Val> value) {
        return findings(TestKernel.of(b -> store(0, b.u32(0), value.apply(b)))
                .then(b -> load(0, b.u32(0)))
                .run(6, 64, new int[1]));
    }

    @Test
    void anAtomicUpdateRacesWithAStoreButNotWithALoad() {
        Report report = TestKernel.of(b -> {
                    load(0, b.u32(0));
                    line(b, 9);
                    b.when(globalItem(b).eq(0), () -> store(0, b.u32(1), b.u32(0)));
                })
                .then(b -> atomic(GLOBAL_WORD, buffer(b, 0), Atomics.ADD, b.u32(1)))
                .then(b -> atomic(GLOBAL_WORD.at(4), buffer(b, 0), Atomics.ADD, b.u32(1)))
                .then(b -> load(0, b.u32(0)))
                .run(4, 64, new int[2]);

        assertThat(findings(report)).containsExactly("race@9");
    }

    @ParameterizedTest
    @CsvSource({
        // GPU, barrier before the flag, fence before it, its store, its load, fence after it, race
        "a100, true, false, RELEASE, ACQUIRE, false, false",
        "a100, true, true, RELAXED, RELAXED, true, false",
        "a100, true, true, RELAXED, ACQUIRE, false, false",
        "a100, true, false, RELAXED, ACQUIRE, true, true",
        "a100, true, true, RELEASE, RELAXED, false, true",
        "a100, false, false, RELEASE, ACQUIRE, false, true",
        "mi50, true, false, PLAIN, ACQUIRE, false, false"
    })
    void aMessageNeedsAReleaseAndAnAcquire(
            String gpu,
            boolean barrier,
            boolean fenceBefore,
            Ordering flagStore,
            Ordering flagLoad,
            boolean fenceAfter,
            boolean race) {
        for (boolean timing : List.of(false, true)) {
            Report report = TestKernel.of(b -> b.control().branch(group(b).eq(0), 1, 5))
                    .then(b -> store(0, item(b), item(b)))
                    .then(b -> fenceIf(fenceBefore, b))
                    .then(b -> barrierIf(barrier, b, 4))
                    .then(b -> {
                        b.when(item(b).eq(0), () -> store(GLOBAL_WORD.ordered(flagStore), buffer(b, 1), b.u32(1)));
                        b.control().end();
                    })
                    .then(b -> b.control().branch(item(b).eq(0), 6, 8))
                    .then(b -> b.control()
                            .branch(
                                    load(GLOBAL_WORD.ordered(flagLoad), buffer(b, 1))
                                            .eq(0),
                                    6,
                                    7))
                    .then(b -> fenceIf(fenceAfter, b))
                    .then(b -> b.control().barrier(9))
                    .then(b -> load(0, item(b)))
                    .on(Gpu.named(gpu))
                    .with(options -> options.withTiming(timing))
                    .run(3, 128, new int[128], new int[1]);

            assertThat(findings(report)).isEqualTo(race ? List.of("race@10") : List.of());
        }
    }

    @ParameterizedTest
    @CsvSource({"a100, ACQUIRE, RELEASE, false", "a100, RELAXED, RELAXED, true", "mi50, ACQUIRE, PLAIN, false"})
    void aLockInSharedMemoryOrdersGlobalAccesses(String gpu, Ordering lock, Ordering unlock, boolean race) {
        Report report = TestKernel.of(b -> {
                    store(SHARED_WORD, b.u32(0), b.u32(0));
                    b.control().barrier(1);
                })
                .then(b -> b.control().branch(item(b).and(63).eq(0), 2, 5))
                .then(b -> b.control()
                        .branch(
                                atomic(SHARED_WORD.ordered(lock), b.u32(0), Atomics.EXCHANGE, b.u32(1))
                                        .eq(0),
                                3,
                                2))
                .then(b -> store(0, group(b), load(0, group(b)).add(1)))
                .then(b -> store(SHARED_WORD.ordered(unlock), b.u32(0), b.u32(0)))
                .then(_ -> {})
                .on(Gpu.named(gpu))
                .shared(4)
                .run(2, 256, new int[2]);

        assertThat(findings(report)).isEqualTo(race ? List.of("race@4") : List.of());
    }

    @Test
    void whatIsWrittenAfterAReleaseIsNotReleased() {
        Report report = TestKernel.of(b -> b.control().branch(group(b).eq(0), 1, 3))
                .then(b -> store(GLOBAL_WORD.ordered(Ordering.RELEASE), buffer(b, 1), b.u32(1)))
                .then(b -> {
                    store(0, item(b), b.u32(1));
                    b.control().end();
                })
                .then(b -> b.control()
                        .branch(
                                load(GLOBAL_WORD.ordered(Ordering.ACQUIRE), buffer(b, 1))
                                        .eq(0),
                                3,
                                4))
                .then(b -> load(0, item(b)))
                .run(2, 1, new int[1], new int[1]);

        assertThat(findings(report)).containsExactly("race@5");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRacyLaunchRepeatsOnAnyNumberOfThreads(boolean timing) {
        int[] alone = new int[40_000];
        Report report = lateRace(timing, 1, alone);
        assertThat(findings(report)).containsExactly("race@3");

        for (int threads : new int[] {2, 7}) {
            int[] memory = new int[alone.length];
            assertThat(lateRace(timing, threads, memory).findings()).isEqualTo(report.findings());
            assertThat(memory).isEqualTo(alone);
        }
    }

    /** Work-items count in their own words, so that a rerun on memory that was not restored would show. */
    private static Report lateRace(boolean timing, int threads, int[] memory) {
        Register round = Register.vector(0);
        return TestKernel.of(b -> b.write(round, b.u32(0)))
                .then(b -> {
                    Val own = globalItem(b).mul(19);
                    store(0, own, load(0, own).add(1));
                    b.write(round, b.read(round, Type.U32).add(1));
                    b.control().branch(b.read(round, Type.U32).lt(40), 1, 2);
                })
                .then(b -> store(0, b.u32(1), load(0, b.u32(1)).mul(3).add(group(b))))
                .with(options -> options.withTiming(timing).withThreads(threads))
                .run(32, 64, memory);
    }

    private static void fenceIf(boolean wanted, BlockBuilder b) {
        if (wanted) {
            b.memory().fence(Ordering.ACQUIRE_RELEASE);
        }
    }

    private static void barrierIf(boolean wanted, BlockBuilder b, long next) {
        if (wanted) {
            b.control().barrier(next);
        }
    }
}
