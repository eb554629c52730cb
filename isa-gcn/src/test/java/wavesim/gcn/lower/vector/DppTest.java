package wavesim.gcn.lower.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import wavesim.gcn.lower.Snippet;
import wavesim.gcn.lower.WaveState;

/** Every DPP control under random masks, against the manual's table. */
class DppTest {
    private static final int NONE = -1;
    private static final int OLD = 0x7777;

    /** A control, and the lane that each lane reads. */
    private record Control(String text, IntUnaryOperator source) {}

    @Property(tries = 25, seed = "1")
    void lanesReadAndWriteAsTheControlSays(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 15) int count, @ForAll boolean boundCtrl) {
        SplittableRandom random = new SplittableRandom(seed);
        long exec = random.nextBoolean() ? -1 : random.nextLong();
        int rows = random.nextBoolean() ? 15 : random.nextInt(16);
        int banks = random.nextBoolean() ? 15 : random.nextInt(16);
        List<Control> controls = controls(count, random.ints(4, 0, 4).toArray());
        WaveState state = WaveState.of("exec=" + exec + " v1=1000").withVgpr(0, lane -> lane + 1);
        StringJoiner code = new StringJoiner("\n");
        for (int i = 0; i < controls.size(); i++) {
            state.withVgpr(2 + i, _ -> OLD);
            code.add("v_add_u32_dpp v%d, v0, v1 %s row_mask:%d bank_mask:%d %s"
                    .formatted(2 + i, controls.get(i).text(), rows, banks, boundCtrl ? "bound_ctrl:1" : ""));
        }
        Snippet.on("gfx90a", code.toString()).run(state);
        for (int i = 0; i < controls.size(); i++) {
            Control control = controls.get(i);
            IntUnaryOperator expected = lane -> {
                int source = control.source().applyAsInt(lane);
                boolean valid = source != NONE && has(exec, source);
                boolean writes = has(exec, lane) && has(rows, lane / 16) && has(banks, lane / 4 % 4);
                return writes && (valid || boundCtrl) ? 1000 + (valid ? source + 1 : 0) : OLD;
            };
            assertThat(state.vgpr(2 + i))
                    .as(control.text())
                    .isEqualTo(IntStream.range(0, WaveState.LANES).map(expected).toArray());
        }
    }

    private static List<Control> controls(int count, int[] quad) {
        return List.of(
                new Control("quad_perm:" + Arrays.toString(quad), n -> n / 4 * 4 + quad[n % 4]),
                new Control("row_shl:" + count, n -> n % 16 < 16 - count ? n + count : NONE),
                new Control("row_shr:" + count, n -> n % 16 >= count ? n - count : NONE),
                new Control("row_ror:" + count, n -> n % 16 >= count ? n - count : n + 16 - count),
                new Control("wave_shl:1", n -> n < 63 ? n + 1 : NONE),
                new Control("wave_rol:1", n -> n < 63 ? n + 1 : 0),
                new Control("wave_shr:1", n -> n > 0 ? n - 1 : NONE),
                new Control("wave_ror:1", n -> n > 0 ? n - 1 : 63),
                new Control("row_mirror", n -> n / 16 * 16 + 15 - n % 16),
                new Control("row_half_mirror", n -> n / 8 * 8 + 7 - n % 8),
                new Control("row_bcast:15", n -> n > 15 ? n / 16 * 16 - 1 : n),
                new Control("row_bcast:31", n -> n > 31 ? 31 : n),
                new Control("row_newbcast:" + count, n -> n / 16 * 16 + count));
    }

    private static boolean has(long mask, int bit) {
        return (mask >> bit & 1) != 0;
    }
}
