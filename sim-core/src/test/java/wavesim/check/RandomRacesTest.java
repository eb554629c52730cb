package wavesim.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.diag.Finding;
import wavesim.gpu.Gpu;
import wavesim.ir.Access;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Space;
import wavesim.ir.Val;
import wavesim.testing.Ir;
import wavesim.testing.TestKernel;

/** Kernels of random accesses and barriers, against a model that compares every pair of accesses to every byte. */
class RandomRacesTest {
    private static final int GROUPS = 2;
    private static final int ITEMS = 128;
    private static final int BYTES = 8192;
    private static final int KERNELS = 100;

    /** Work-items from {@code first} to {@code last} access {@code start + stride * (item ^ swizzle)}, moved for each group. */
    private record Step(
            int line,
            int barriersBefore,
            boolean store,
            int bytes,
            int start,
            int stride,
            int swizzle,
            int perGroup,
            int first,
            int last) {

        static Step random(int line, int barriersBefore, SplittableRandom random) {
            int bytes = pick(random, 1, 2, 4, 4, 4, 8, 12, 16);
            int first = pick(random, 0, 0, 64, random.nextInt(ITEMS));
            return new Step(
                    line,
                    barriersBefore,
                    random.nextBoolean(),
                    bytes,
                    pick(random, 0, 0, 512, 1000, random.nextInt(64)),
                    pick(random, bytes, bytes, 16, 16, 0),
                    pick(random, 0, 0, 0, 1, 64),
                    pick(random, BYTES / 2, BYTES / 2, BYTES / 2, BYTES / 2, 128),
                    first,
                    pick(random, first, ITEMS - 1, random.nextInt(first, ITEMS)));
        }

        int offset(int group, int item) {
            return start + stride * (item ^ swizzle) + perGroup * group;
        }

        void lower(BlockBuilder b, Space space) {
            Val item = Ir.item(b);
            Val offset = item.xor(swizzle).mul(stride).add(Ir.group(b).mul(perGroup));
            Val address = space == Space.GLOBAL ? Ir.buffer(b, 0).add(offset) : offset;
            Access access = Access.of(space, bytes).at(start);
            Val value = Ir.globalItem(b).add(1000L * line).mul(0x9e37_79b1L);
            b.when(item.ge(first).and(item.le(last)), () -> {
                if (store) {
                    b.memory().store(access, address, Collections.nCopies(access.words(), value));
                } else {
                    b.memory().load(access, address);
                }
            });
        }

        private static int pick(SplittableRandom random, int... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }

    private record Touch(Step step, int group, int item) {}

    @ParameterizedTest
    @CsvSource({"a100, GLOBAL", "a100, SHARED", "mi50, GLOBAL", "mi50, SHARED"})
    void noRaceIsInventedAndNearlyEveryRacyKernelIsCaught(String gpuName, Space space) {
        Gpu gpu = Gpu.named(gpuName);
        int racy = 0;
        int caught = 0;
        for (int seed = 0; seed < KERNELS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<Step> steps = new ArrayList<>();
            TestKernel kernel = TestKernel.of(_ -> {}).on(gpu).shared(BYTES);
            for (int location = 1, barriers = 0; location <= 4; location++) {
                Step step = Step.random(location + 1, barriers, random);
                boolean barrier = random.nextBoolean();
                int next = location + 1;
                steps.add(step);
                barriers += barrier ? 1 : 0;
                kernel.then(b -> {
                    step.lower(b, space);
                    if (barrier) {
                        b.control().barrier(next);
                    }
                });
            }
            List<Finding> findings =
                    kernel.then(_ -> {}).run(GROUPS, ITEMS, new int[BYTES / 4]).findings();

            Set<List<Integer>> races = racingLines(steps, space, gpu.waveSize() == 64 ? 64 : 1);
            assertThat(findings)
                    .as("seed %d", seed)
                    .allMatch(finding -> races.contains(
                            List.of(finding.site().line(), finding.other().line())));
            racy += races.isEmpty() ? 0 : 1;
            caught += findings.isEmpty() ? 0 : 1;
        }
        assertThat(racy).isBetween(KERNELS / 10, KERNELS * 9 / 10);
        assertThat(caught).isGreaterThanOrEqualTo(racy * 9 / 10);
    }

    private static Set<List<Integer>> racingLines(List<Step> steps, Space space, int itemsInStep) {
        Set<List<Integer>> races = new HashSet<>();
        for (Step a : steps) {
            for (Step b : steps) {
                List<Touch> others = touches(b);
                if ((a.store() || b.store())
                        && touches(a).stream()
                                .anyMatch(x -> others.stream().anyMatch(y -> race(x, y, space, itemsInStep)))) {
                    races.add(List.of(a.line(), b.line()));
                }
            }
        }
        return races;
    }

    private static List<Touch> touches(Step step) {
        return IntStream.range(0, GROUPS * ITEMS)
                .mapToObj(i -> new Touch(step, i / ITEMS, i % ITEMS))
                .filter(touch -> touch.item() >= step.first() && touch.item() <= step.last())
                .toList();
    }

    private static boolean race(Touch a, Touch b, Space space, int itemsInStep) {
        int distance = b.step().offset(b.group(), b.item()) - a.step().offset(a.group(), a.item());
        if (distance >= a.step().bytes() || -distance >= b.step().bytes()) {
            return false;
        }
        if (a.group() != b.group()) {
            return space == Space.GLOBAL;
        }
        return a.item() / itemsInStep != b.item() / itemsInStep
                && a.step().barriersBefore() == b.step().barriersBefore();
    }
}
