package wavesim.ptx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Block order, scalar registers and shared slots must never show: in any flow graph, reducible or not, each lane computes
 * what it would alone. Sleeps let lanes run ahead, and barriers tempt the passes to think a warp whole.
 */
class RandomFlowTest {
    private static final int THREADS = 32;
    private static final int REGISTERS = 6;
    private static final int BACKWARD_JUMPS = 6;

    /** {@code r[target] = r[a] * factor + r[b]}, perhaps under a guard, and then a branch on one bit of {@code r[tested]}. */
    private record Piece(
            int target, int a, int factor, int b, boolean guarded, String pause, int tested, int bit, int next) {
        static Piece random(SplittableRandom random, int index, int count, String barrier) {
            // Only the last register starts different in each lane, and most pieces leave it out.
            int pool = random.nextInt(5) == 0 ? REGISTERS : REGISTERS - 2;
            int target = pool == REGISTERS ? random.nextInt(REGISTERS - 2, REGISTERS) : random.nextInt(pool);
            int next = random.nextInt(4) == 0
                    ? random.nextInt(index + 1)
                    : random.nextInt(index + 1, Math.min(index + 4, count) + 1);
            return new Piece(
                    target,
                    random.nextInt(pool),
                    random.nextInt(100) | 1,
                    random.nextInt(pool),
                    random.nextInt(6) == 0,
                    List.of("", "", barrier, "nanosleep.u32 50;").get(random.nextInt(4)),
                    random.nextInt(REGISTERS),
                    1 << random.nextInt(4),
                    next);
        }

        String text(int index) {
            String test = "and.b32 test, r%d, %d; setp.ne.u32 p0, test, 0;".formatted(tested, bit);
            String update = "mad.lo.u32 r%d, r%d, %d, r%d;".formatted(target, a, factor, b);
            String limit = next > index ? "" : "sub.s32 fuel, fuel, 1; setp.gt.and.s32 p0, fuel, 0, p0;";
            String declarations = ".reg .b32 test; .reg .pred p0;";
            return "L%d: { %s %s %s %s %s %s @p0 bra L%d; }\n"
                    .formatted(index, declarations, pause, test, guarded ? "@p0" : "", update, limit, next);
        }
    }

    @Property(tries = 400, seed = "7", shrinking = ShrinkingMode.OFF)
    void eachLaneComputesWhatItWouldAlone(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int count = random.nextInt(2, 12);
        String barrier = random.nextBoolean() ? "barrier.sync 0;" : "bar.warp.sync -1;";
        List<Piece> pieces = IntStream.range(0, count)
                .mapToObj(i -> Piece.random(random, i, count, barrier))
                .toList();

        StringBuilder body =
                new StringBuilder(".reg .b32 fuel; mov.b32 fuel, %d; mov.b32 v, 0;".formatted(BACKWARD_JUMPS));
        for (int i = 0; i < REGISTERS; i++) {
            body.append("mov.b32 r%d, %s;".formatted(i, i == REGISTERS - 1 ? "t" : 3 * i + 1));
        }
        for (int i = 0; i < count; i++) {
            body.append(pieces.get(i).text(i));
        }
        body.append("L%d:".formatted(count));
        for (int i = 0; i < REGISTERS; i++) {
            body.append("mad.lo.u32 v, v, 31, r%d;".formatted(i));
        }

        assertThat(Kernels.perThread(THREADS, "", body.toString()))
                .as(body.toString())
                .isEqualTo(Kernels.each(THREADS, lane -> alone(pieces, lane)));
    }

    private static int alone(List<Piece> pieces, int lane) {
        int[] r = Kernels.each(REGISTERS, i -> i == REGISTERS - 1 ? lane : 3 * i + 1);
        int fuel = BACKWARD_JUMPS;
        int index = 0;
        while (index < pieces.size()) {
            Piece piece = pieces.get(index);
            boolean taken = (r[piece.tested()] & piece.bit()) != 0;
            if (taken || !piece.guarded()) {
                r[piece.target()] = r[piece.a()] * piece.factor() + r[piece.b()];
            }
            if (piece.next() <= index) {
                taken &= --fuel > 0;
            }
            index = taken ? piece.next() : index + 1;
        }
        return IntStream.of(r).reduce(0, (sum, value) -> sum * 31 + value);
    }
}
