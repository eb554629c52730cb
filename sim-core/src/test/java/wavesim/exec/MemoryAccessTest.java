package wavesim.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static wavesim.testing.Ir.GLOBAL_WORD;
import static wavesim.testing.Ir.SHARED_WORD;
import static wavesim.testing.Ir.atomic;
import static wavesim.testing.Ir.buffer;
import static wavesim.testing.Ir.element;
import static wavesim.testing.Ir.findings;
import static wavesim.testing.Ir.globalItem;
import static wavesim.testing.Ir.item;
import static wavesim.testing.Ir.line;
import static wavesim.testing.Ir.load;
import static wavesim.testing.Ir.store;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wavesim.ir.Access;
import wavesim.ir.Atomics;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Space;
import wavesim.ir.Type;
import wavesim.ir.Val;
import wavesim.launch.Report;
import wavesim.testing.TestKernel;

class MemoryAccessTest {
    private static final int LANES = 32;
    private static final int BYTES_PER_LANE = 32;

    /** A memory, and the space through which it is addressed. */
    enum Place {
        GLOBAL(Space.GLOBAL, 0),
        SHARED(Space.SHARED, 0),
        PRIVATE(Space.PRIVATE, 0),
        GENERIC_GLOBAL(Space.GENERIC, 0),
        GENERIC_SHARED(Space.GENERIC, Space.SHARED_APERTURE),
        GENERIC_PRIVATE(Space.GENERIC, Space.PRIVATE_APERTURE);

        final Space space;
        final int aperture;

        Place(Space space, int aperture) {
            this.space = space;
            this.aperture = aperture;
        }

        /** The start of the lane's own bytes. */
        Val base(BlockBuilder b) {
            Val offset = item(b).mul(this == PRIVATE || this == GENERIC_PRIVATE ? 0 : BYTES_PER_LANE);
            return this == GLOBAL || this == GENERIC_GLOBAL
                    ? buffer(b, 0).add(offset)
                    : offset.withHighWord(b.u32(aperture));
        }
    }

    @ParameterizedTest
    @EnumSource
    void accessesOfAnySizeAndAlignmentMoveTheRightBytes(Place place) {
        SplittableRandom random = new SplittableRandom(3);
        for (int round = 0; round < 30; round++) {
            List<Consumer<BlockBuilder>> stores = new ArrayList<>();
            ByteBuffer model = ByteBuffer.allocate(LANES * BYTES_PER_LANE);
            stores.add(randomStore(place, BYTES_PER_LANE, 0, -1, random, model));
            for (int i = 0; i < 4; i++) {
                int bytes = 1 << random.nextInt(5);
                int mask = random.nextBoolean() ? random.nextInt() : -1 >>> random.nextInt(LANES);
                stores.add(randomStore(place, bytes, random.nextInt(BYTES_PER_LANE - bytes + 1), mask, random, model));
            }
            int bytes = 1 << random.nextInt(5);
            Access access = Access.of(place.space, bytes).at(random.nextInt(BYTES_PER_LANE - bytes + 1));
            int[] out = new int[LANES * access.words()];
            Report report = sized(TestKernel.of(b -> {
                        stores.forEach(store -> store.accept(b));
                        Val destination = element(1, item(b).mul(access.words()));
                        b.memory()
                                .store(
                                        Access.of(Space.GLOBAL, 4 * access.words()),
                                        destination,
                                        b.memory().load(access, place.base(b)));
                    }))
                    .run(1, LANES, new int[LANES * BYTES_PER_LANE / 4], out);

            byte[] expected = new byte[out.length * 4];
            for (int lane = 0; lane < LANES; lane++) {
                model.get(lane * BYTES_PER_LANE + access.offset(), expected, lane * 4 * access.words(), bytes);
            }
            assertThat(report.findings()).isEmpty();
            assertThat(MemorySegment.ofArray(out).toArray(ValueLayout.JAVA_BYTE))
                    .isEqualTo(expected);
        }
    }

    private static Consumer<BlockBuilder> randomStore(
            Place place, int bytes, int offset, int mask, SplittableRandom random, ByteBuffer model) {
        Access access = Access.of(place.space, bytes).at(offset);
        int[] words = random.ints(access.words()).toArray();
        for (int lane = 0; lane < LANES; lane++) {
            for (int i = 0; i < bytes && (mask >>> lane & 1) != 0; i++) {
                model.put(lane * BYTES_PER_LANE + offset + i, (byte) ((words[i / 4] + lane) >> (i % 4 * 8)));
            }
        }
        return b -> b.when(
                b.lanes().bit(b.constant(Type.U64, mask)),
                () -> b.memory()
                        .store(
                                access,
                                place.base(b),
                                Arrays.stream(words).mapToObj(item(b)::add).toList()));
    }

    @ParameterizedTest
    @EnumSource
    void oneByteOutsideIsOutOfBoundsEvenWithoutChecks(Place place) {
        Access word = Access.of(place.space, 4);
        Report report = sized(TestKernel.of(b -> {
                    store(word.at(BYTES_PER_LANE - 4), place.base(b), item(b));
                    line(b, 2);
                    store(word.at(BYTES_PER_LANE - 3), place.base(b), item(b));
                    line(b, 3);
                    load(word.at(-1), place.base(b));
                }))
                .with(options -> options.withChecks(false))
                .run(1, LANES, new int[LANES * BYTES_PER_LANE / 4]);

        assertThat(findings(report)).containsExactly("out-of-bounds@2", "out-of-bounds@3");
    }

    @ParameterizedTest
    @EnumSource
    void alignmentCountsTheOffset(Place place) {
        Access pair = Access.of(place.space, 8).aligned(8);
        Report report = sized(TestKernel.of(b -> {
                    load(pair.at(4), place.base(b).add(4));
                    line(b, 2);
                    load(pair.at(4), place.base(b));
                }))
                .run(1, LANES, new int[LANES * BYTES_PER_LANE / 4]);

        assertThat(findings(report)).containsExactly("misaligned@2");
    }

    @ParameterizedTest
    @CsvSource({"-4, starts 4 bytes before", "12, ends 4 bytes past the end of"})
    void aLaneThatIsPartlyOutsideStoresNothing(int offset, String distance) {
        int[] data = new int[4];
        Report report = TestKernel.of(b -> b.memory()
                        .store(Access.of(Space.GLOBAL, 8).at(offset), buffer(b, 0), List.of(b.u32(1), b.u32(2))))
                .run(1, 1, data);

        assertThat(data).containsOnly(0);
        assertThat(report.findings().getFirst().message()).contains(distance + " buffer '0'");
    }

    @Test
    void aNullPointerIsInNoBuffer() {
        Report report = TestKernel.of(b -> b.memory().loadUniform(GLOBAL_WORD, b.constant(Type.U64, 0)))
                .run(1, 1);

        assertThat(report.findings().getFirst().message()).contains("in no buffer");
    }

    @Test
    void theLanesOfAGenericAccessMayBeInDifferentMemories() {
        int[] data = new int[LANES];
        int[] out = new int[LANES];
        Report report = sized(TestKernel.of(b -> {
                    Val shared = item(b).shl(2).withHighWord(b.u32(Space.SHARED_APERTURE));
                    Val address = item(b).and(1).eq(0).select(element(0, item(b)), shared);
                    store(Access.of(Space.GENERIC, 4), address, item(b));
                    store(1, item(b), load(Access.of(Space.GENERIC, 4), address));
                }))
                .run(1, LANES, data, out);

        assertThat(report.findings()).isEmpty();
        assertThat(data)
                .isEqualTo(
                        IntStream.range(0, LANES).map(i -> i % 2 == 0 ? i : 0).toArray());
        assertThat(out).isEqualTo(IntStream.range(0, LANES).toArray());
    }

    @Test
    void atomicsGoLaneByLane() {
        int[] cells = {-1, 0, 0x0007_fff0, 5, 0};
        int[] tickets = new int[LANES];
        Report report = TestKernel.of(b -> {
                    atomic(Access.of(Space.GLOBAL, 8), buffer(b, 0), Atomics.ADD, b.constant(Type.U64, 1));
                    atomic(Access.of(Space.GLOBAL, 2).at(8), buffer(b, 0), Atomics.ADD, b.u32(1));
                    atomic(GLOBAL_WORD.at(12), buffer(b, 0), Atomics.min(Type.S32), item(b).neg());
                    store(1, item(b), atomic(GLOBAL_WORD.at(16), buffer(b, 0), Atomics.INCREMENT, b.u32(9)));
                })
                .run(1, LANES, cells, tickets);

        assertThat(report.findings()).isEmpty();
        assertThat(cells).containsExactly(31, 1, 0x0007_0010, -31, 2);
        assertThat(tickets).isEqualTo(IntStream.range(0, LANES).map(i -> i % 10).toArray());
    }

    @Test
    void eachGroupHasItsOwnSharedMemory() {
        int[] out = new int[300 * 64];
        Report report = sized(TestKernel.of(b -> {
                            store(SHARED_WORD, item(b).shl(2), globalItem(b));
                            b.control().barrier(1);
                        })
                        .then(b -> store(
                                0,
                                globalItem(b),
                                load(SHARED_WORD, item(b).xor(63).shl(2)))))
                .run(300, 64, out);

        assertThat(report.findings()).isEmpty();
        assertThat(out)
                .isEqualTo(IntStream.range(0, out.length).map(i -> i ^ 63).toArray());
    }

    private static TestKernel sized(TestKernel kernel) {
        return kernel.shared(LANES * BYTES_PER_LANE).scratch(BYTES_PER_LANE);
    }
}
