package wavesim.gcn.lower.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import wavesim.fp.FloatFormat;
import wavesim.gcn.lower.Snippet;
import wavesim.gcn.lower.WaveState;

/** The sequences that LLVM emits for a correctly rounded quotient or root, against the host's arithmetic. */
class DivisionTest {
    /** Operands of one run: that many groups of registers, in every lane. */
    private static final int GROUPS = 8;

    private static final String DIVIDE_F32 = """
            v_div_scale_f32 v40, s[0:1], $d, $d, $n
            v_rcp_f32 v41, v40
            v_div_scale_f32 v42, vcc, $n, $d, $n
            v_fma_f32 v43, -v40, v41, 1.0
            v_fma_f32 v41, v43, v41, v41
            v_mul_f32 v43, v42, v41
            v_fma_f32 v44, -v40, v43, v42
            v_fma_f32 v43, v44, v41, v43
            v_fma_f32 v40, -v40, v43, v42
            v_div_fmas_f32 v40, v40, v41, v43
            v_div_fixup_f32 $n, v40, $d, $n
            """;

    private static final String DIVIDE_F64 = """
            v_div_scale_f64 v[40:41], s[0:1], $d, $d, $n
            v_rcp_f64 v[42:43], v[40:41]
            v_div_scale_f64 v[44:45], vcc, $n, $d, $n
            v_fma_f64 v[46:47], -v[40:41], v[42:43], 1.0
            v_fma_f64 v[42:43], v[42:43], v[46:47], v[42:43]
            v_fma_f64 v[46:47], -v[40:41], v[42:43], 1.0
            v_fma_f64 v[42:43], v[42:43], v[46:47], v[42:43]
            v_mul_f64 v[46:47], v[44:45], v[42:43]
            v_fma_f64 v[40:41], -v[40:41], v[46:47], v[44:45]
            v_div_fmas_f64 v[40:41], v[40:41], v[42:43], v[46:47]
            v_div_fixup_f64 $n, v[40:41], $d, $n
            """;

    private static final String ROOT_F32 = """
            v_mul_f32 v40, 0x4f800000, $n
            v_cmp_gt_f32 vcc, 0xf800000, $n
            v_cndmask_b32 $n, $n, v40, vcc
            v_sqrt_f32 v40, $n
            v_add_u32 v41, -1, v40
            v_fma_f32 v42, -v41, v40, $n
            v_cmp_ge_f32 s[0:1], 0, v42
            v_cndmask_b32 v41, v40, v41, s[0:1]
            v_add_u32 v42, 1, v40
            v_fma_f32 v40, -v42, v40, $n
            v_cmp_lt_f32 s[0:1], 0, v40
            v_cndmask_b32 v40, v41, v42, s[0:1]
            v_mul_f32 v41, 0x37800000, v40
            v_cndmask_b32 v40, v40, v41, vcc
            v_mov_b32 v41, 0x260
            v_cmp_class_f32 vcc, $n, v41
            v_cndmask_b32 $n, v40, $n, vcc
            """;

    @Property(tries = 25, seed = "1")
    void singleQuotientsAreCorrectlyRounded(@ForAll long seed) {
        check(DIVIDE_F32, FloatFormat.F32, seed, (n, d) -> (float) n / (float) d);
    }

    @Property(tries = 25, seed = "2")
    void doubleQuotientsAreCorrectlyRounded(@ForAll long seed) {
        check(DIVIDE_F64, FloatFormat.F64, seed, (n, d) -> n / d);
    }

    @Property(tries = 8, seed = "3")
    void singleRootsAreCorrectlyRounded(@ForAll long seed) {
        check(ROOT_F32, FloatFormat.F32, seed, (n, _) -> (float) Math.sqrt(n));
    }

    private static void check(String sequence, FloatFormat format, long seed, DoubleBinaryOperator host) {
        SplittableRandom random = new SplittableRandom(seed);
        long[][] operands = new long[2 * GROUPS][WaveState.LANES];
        WaveState state = WaveState.of("v0=0");
        for (int i = 0; i < operands.length; i++) {
            long[] values = operands[i];
            Arrays.setAll(values, _ -> awkward(format, random));
            state.withVgpr(2 * i, lane -> (int) values[lane]).withVgpr(2 * i + 1, lane -> (int) (values[lane] >> 32));
        }
        String code = IntStream.range(0, GROUPS)
                .mapToObj(g ->
                        sequence.replace("$n", register(format, 4 * g)).replace("$d", register(format, 4 * g + 2)))
                .collect(Collectors.joining());
        Snippet.on("gfx906", code).run(state);
        for (int g = 0; g < GROUPS; g++) {
            int[] low = state.vgpr(4 * g);
            int[] high = state.vgpr(4 * g + 1);
            for (int lane = 0; lane < WaveState.LANES; lane++) {
                double n = format.toDouble(operands[2 * g][lane]);
                double d = format.toDouble(operands[2 * g + 1][lane]);
                Double got = format.toDouble((long) high[lane] << 32 | Integer.toUnsignedLong(low[lane]));
                assertThat(got).as("%a and %a", n, d).isEqualTo(Double.valueOf(host.applyAsDouble(n, d)));
            }
        }
    }

    private static String register(FloatFormat format, int first) {
        return format == FloatFormat.F32 ? "v" + first : "v[%d:%d]".formatted(first, first + 1);
    }

    /** Favours the ends and the middle of the range, and fractions that are empty or full. */
    private static long awkward(FloatFormat format, SplittableRandom random) {
        int exponents = 1 << format.exponentBits();
        long exponent = switch (random.nextInt(5)) {
            case 0 -> random.nextBoolean() ? 0 : random.nextInt(60);
            case 1 -> exponents - 1 - random.nextInt(5);
            case 2 -> format.bias() + random.nextInt(-30, 30);
            default -> random.nextInt(exponents);
        };
        long full = format.minNormal() - 1;
        long fraction = switch (random.nextInt(6)) {
            case 0 -> random.nextInt(3);
            case 1 -> full - random.nextInt(3);
            case 2 -> (random.nextLong() & full) >> random.nextInt(format.fractionBits());
            default -> random.nextLong() & full;
        };
        return (random.nextBoolean() ? format.signMask() : 0) | exponent << format.fractionBits() | fraction;
    }
}
