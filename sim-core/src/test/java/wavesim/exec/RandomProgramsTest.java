package wavesim.exec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.gpu.Gpu;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Register;
import wavesim.ir.Type;
import wavesim.ir.Val;
import wavesim.launch.Report;
import wavesim.testing.Ir;
import wavesim.testing.TestKernel;

/** Forwarding, reordering and slot allocation against a model that executes one instruction and one lane at a time. */
class RandomProgramsTest {
    private static final int REGISTERS = 4;

    @ParameterizedTest
    @CsvSource({"a100, true", "a100, false", "mi300x, true", "mi300x, false"})
    void matchesTheModel(String gpuName, boolean checks) {
        Gpu gpu = Gpu.named(gpuName);
        for (int seed = 0; seed < 150; seed++) {
            Model model = new Model(gpu.waveSize(), new SplittableRandom(seed));
            int[] memory = model.memory.clone();
            int[] registers = model.dump();
            TestKernel kernel = TestKernel.of(RandomProgramsTest::loadRegisters);
            for (int block = 0; block < 3; block++) {
                List<Consumer<BlockBuilder>> instructions =
                        Stream.generate(model::step).limit(25).toList();
                kernel.then(b -> instructions.forEach(instruction -> instruction.accept(b)));
            }
            Report report = kernel.then(RandomProgramsTest::storeRegisters)
                    .on(gpu)
                    .with(options -> options.withChecks(checks))
                    .run(1, gpu.waveSize(), registers, memory);

            assertThat(report.findings()).as("seed %d", seed).isEmpty();
            assertThat(registers).as("seed %d", seed).isEqualTo(model.dump());
            assertThat(memory).as("seed %d", seed).isEqualTo(model.memory);
        }
    }

    private static void loadRegisters(BlockBuilder b) {
        for (int i = 0; i < REGISTERS; i++) {
            b.write(Register.vector(i), Ir.load(0, place(b, i)));
            b.write(Register.scalar(i), b.lanes().permute(Ir.load(0, place(b, REGISTERS + i)), b.u32(0)));
        }
    }

    private static void storeRegisters(BlockBuilder b) {
        b.setActiveMask(b.constant(Type.U64, -1L >>> (64 - b.waveSize())));
        for (int i = 0; i < REGISTERS; i++) {
            Ir.store(0, place(b, i), v(b, i));
            Ir.store(0, place(b, REGISTERS + i), s(b, i));
        }
    }

    private static Val place(BlockBuilder b, int row) {
        return Ir.item(b).add((long) row * b.waveSize());
    }

    private static Val v(BlockBuilder b, int index) {
        return b.read(Register.vector(index), Type.U32);
    }

    private static Val s(BlockBuilder b, int index) {
        return b.read(Register.scalar(index), Type.U32);
    }

    private static final class Model {
        final int[] memory;
        private final int width;
        private final SplittableRandom random;
        private final int[][] v = new int[REGISTERS][];
        private final int[] s;
        private long active;

        Model(int width, SplittableRandom random) {
            this.width = width;
            this.random = random;
            this.memory = random.ints(width).toArray();
            this.s = random.ints(REGISTERS).toArray();
            this.active = everyLane();
            Arrays.setAll(v, _ -> random.ints(width).toArray());
        }

        int[] dump() {
            return IntStream.range(0, 2 * REGISTERS * width)
                    .map(i -> i / width < REGISTERS ? v[i / width][i % width] : s[i / width - REGISTERS])
                    .toArray();
        }

        /** Executes a random instruction, and gives its lowering. */
        Consumer<BlockBuilder> step() {
            int d = random.nextInt(REGISTERS);
            int x = random.nextInt(REGISTERS);
            int y = random.nextInt(REGISTERS);
            int[] vx = v[x].clone();
            int[] vy = v[y].clone();
            int sx = s[x];
            int sy = s[y];
            Register vd = Register.vector(d);
            Register sd = Register.scalar(d);
            return switch (random.nextInt(15)) {
                case 0 -> {
                    assign(v[d], active, lane -> vx[lane] + vy[lane] * 3);
                    yield b -> b.write(vd, v(b, x).add(v(b, y).mul(3)));
                }
                case 1 -> {
                    assign(v[d], active, lane -> sx ^ vy[lane]);
                    yield b -> b.write(vd, s(b, x).xor(v(b, y)));
                }
                case 2 -> {
                    assign(v[d], active, _ -> sx);
                    yield b -> b.write(vd, s(b, x));
                }
                case 3 -> {
                    assign(v[x], active, lane -> vy[lane]);
                    assign(v[y], active, lane -> vx[lane]);
                    yield b -> swap(b, Register.vector(x), Register.vector(y));
                }
                case 4 -> {
                    s[x] = sy;
                    s[y] = sx;
                    yield b -> swap(b, Register.scalar(x), Register.scalar(y));
                }
                case 5 -> {
                    active = (((long) sx << 32) | Integer.toUnsignedLong(sy)) & everyLane();
                    yield b -> b.setActiveMask(s(b, y).withHighWord(s(b, x)).and(everyLane()));
                }
                case 6 -> {
                    active = everyLane();
                    yield b -> b.setActiveMask(b.constant(Type.U64, everyLane()));
                }
                case 7 -> {
                    active = where(lane -> vx[lane] >= 0);
                    yield b -> b.setActiveMask(
                            b.lanes().ballot(v(b, x).as(Type.S32).ge(0)));
                }
                case 8 -> {
                    assign(v[d], where(lane -> (vx[lane] & 1) != 0), lane -> vy[lane] + 1);
                    yield b -> b.when(v(b, x).and(1).ne(0), () -> b.write(vd, v(b, y).add(1)));
                }
                case 9 -> {
                    assign(v[d], active, lane -> vx[vy[lane] & (width - 1)] + lane);
                    yield b -> b.write(vd, permute(b, x, v(b, y)).add(Ir.item(b)));
                }
                case 10 -> {
                    s[d] = vx[sy & (width - 1)];
                    yield b -> b.write(sd, permute(b, x, s(b, y)));
                }
                case 11 -> {
                    long mask = where(lane -> Integer.compareUnsigned(vx[lane], vy[lane]) < 0);
                    s[d] = (int) mask;
                    assign(v[d], active, lane -> (mask >>> lane & 1) != 0 ? sx : vy[lane]);
                    yield b -> {
                        Val ballot = b.lanes().ballot(v(b, x).lt(v(b, y)));
                        b.write(vd, b.lanes().bit(ballot).select(s(b, x), v(b, y)));
                        b.write(sd, ballot.lowWord());
                    };
                }
                case 12 -> {
                    assign(v[d], everyLane(), lane -> vx[lane] - sy);
                    yield b -> b.writeAllLanes(
                            vd, b.readAllLanes(Register.vector(x), Type.U32).sub(s(b, y)));
                }
                case 13 -> {
                    assign(memory, active, lane -> vx[lane]);
                    yield b -> Ir.store(1, Ir.item(b), v(b, x));
                }
                default -> {
                    assign(v[d], active, lane -> memory[lane] + vx[lane]);
                    yield b -> b.write(vd, Ir.load(1, Ir.item(b)).add(v(b, x)));
                }
            };
        }

        private static Val permute(BlockBuilder b, int register, Val source) {
            return b.lanes().permute(b.readAllLanes(Register.vector(register), Type.U32), source);
        }

        private static void swap(BlockBuilder b, Register first, Register second) {
            Val old = b.read(first, Type.U32);
            b.write(first, b.read(second, Type.U32));
            b.write(second, old);
        }

        private long everyLane() {
            return -1L >>> (64 - width);
        }

        private long where(IntPredicate condition) {
            return active
                    & IntStream.range(0, width)
                            .filter(condition)
                            .mapToLong(lane -> 1L << lane)
                            .sum();
        }

        private static void assign(int[] row, long mask, IntUnaryOperator value) {
            Arrays.setAll(row, lane -> (mask >>> lane & 1) != 0 ? value.applyAsInt(lane) : row[lane]);
        }
    }
}
