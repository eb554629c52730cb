package wavesim.fp;

import static org.assertj.core.api.Assertions.assertThat;
import static wavesim.fp.FloatFormat.BF16;
import static wavesim.fp.FloatFormat.E4M3;
import static wavesim.fp.FloatFormat.E4M3_FNUZ;
import static wavesim.fp.FloatFormat.F16;
import static wavesim.fp.FloatFormat.F32;
import static wavesim.fp.FloatFormat.F64;
import static wavesim.fp.FloatFormat.TF32;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FloatUnitTest {
    private static final FloatUnit SINGLE = ieee(F32);
    private static final long ONE = 0x3f80_0000L;
    private static final long INFINITY = 0x7f80_0000L;

    @Test
    void propagatesTheFirstNanQuieted() {
        assertThat(SINGLE.fma(0x7fc0_0001L, 0x7f80_0002L, 0x7f80_0003L)).isEqualTo(0x7fc0_0001L);
        assertThat(SINGLE.fma(ONE, 0xff80_0002L, 0x7fc0_0003L)).isEqualTo(0xffc0_0002L);
        assertThat(SINGLE.fma(0, INFINITY, 0x7f80_0003L)).isEqualTo(0x7fc0_0003L);
        assertThat(SINGLE.subtract(ONE, 0x7fc0_0005L)).isEqualTo(0x7fc0_0005L);
    }

    /** The examples for V_SQRT and V_DIV_FIXUP in AMD's manuals. */
    @Test
    void invalidOperationsGiveTheNegativeQuietNan() {
        assertThat(SINGLE.sqrt(0xff80_0000L)).isEqualTo(0xffc0_0000L);
        assertThat(ieee(F16).sqrt(0xfc00)).isEqualTo(0xfe00);
        assertThat(ieee(F64).divide(0, 0)).isEqualTo(0xfff8_0000_0000_0000L);
    }

    @Test
    void theCanonicalNanIgnoresOperands() {
        FloatMode mode = new FloatMode(Rounding.NEAREST_EVEN, false, false, NanRule.CANONICAL);
        assertThat(new FloatUnit(F32, mode).add(0xff80_0001L, ONE)).isEqualTo(0x7fff_ffffL);
        assertThat(new FloatUnit(F16, mode).convert(F32, 0xffc0_0000L)).isEqualTo(0x7fff);
        assertThat(new FloatUnit(TF32, mode).convert(F32, 0xffc0_0000L)).isEqualTo(0x7fff_e000L);
    }

    @Test
    void conversionKeepsTheSignAndTopPayloadOfANan() {
        assertThat(ieee(F16).convert(F32, 0xff80_2001L)).isEqualTo(0xfe01);
        assertThat(ieee(F64).convert(F32, 0x7f80_0001L)).isEqualTo(0x7ff8_0000_2000_0000L);
    }

    @Test
    void aHostNanLeavesNoTrace() {
        assertThat(SINGLE.fromDouble(Double.longBitsToDouble(0x7ff9_8765_0000_0000L)))
                .isEqualTo(0xffc0_0000L);
        assertThat(ieee(F64).fromDouble(Double.NaN)).isEqualTo(0xfff8_0000_0000_0000L);
    }

    @Test
    void overflowWithoutAnInfinityIsNanUnlessSaturated() {
        assertThat(ieee(E4M3).fromDouble(464)).isEqualTo(0x7e);
        assertThat(ieee(E4M3).fromDouble(-465)).isEqualTo(0xff);
        assertThat(ieee(E4M3_FNUZ).fromDouble(248)).isEqualTo(0x80);
        assertThat(ieee(E4M3).convertSaturating(F32, INFINITY)).isEqualTo(0x7e);
    }

    /** Each product is a tie, which an addend too small for a float to notice must break. */
    @Test
    void narrowFmaRoundsOnce() {
        assertThat(ieee(F16).fma(F16.fromDouble(3), F16.fromDouble(683), 1)).isEqualTo(F16.fromDouble(2050));
        assertThat(ieee(BF16).fma(BF16.fromDouble(7), BF16.fromDouble(37), 0x8001))
                .isEqualTo(BF16.fromDouble(258));
    }

    @Test
    void extremeScalesDoNotWrap() {
        assertThat(SINGLE.scale(0x7f00_0000L, Integer.MAX_VALUE)).isEqualTo(INFINITY);
        assertThat(SINGLE.scale(1, Integer.MIN_VALUE)).isZero();
        assertThat(SINGLE.fmaScaled(ONE, ONE, ONE, Integer.MAX_VALUE)).isEqualTo(INFINITY);
        assertThat(SINGLE.fmaScaled(ONE, ONE, ONE, Integer.MIN_VALUE)).isZero();
    }

    @Test
    void onlyInputFlushingAffectsAValue() {
        FloatMode inputs = new FloatMode(Rounding.NEAREST_EVEN, true, false, NanRule.PROPAGATE);
        FloatMode outputs = new FloatMode(Rounding.NEAREST_EVEN, false, true, NanRule.PROPAGATE);
        assertThat(Double.doubleToLongBits(new FloatUnit(F32, inputs).value(0x8000_0001L)))
                .isEqualTo(Long.MIN_VALUE);
        assertThat(new FloatUnit(F32, outputs).value(1)).isEqualTo(0x1p-149);
    }

    @Property(seed = "1")
    void bitsOutsideTheEncodingAreIgnored(
            @ForAll FloatFormat format, @ForAll Rounding rounding, @ForAll long a, @ForAll long b) {
        FloatUnit unit = new FloatUnit(format, FloatMode.IEEE.withRounding(rounding));
        long mask = format == TF32 ? 0xffff_e000L : -1L >>> (Long.SIZE - format.bits());
        assertThat(unit.fma(a, b, a)).isEqualTo(unit.fma(a & mask, b & mask, a & mask));
        assertThat(ieee(F64).convert(format, a)).isEqualTo(ieee(F64).convert(format, a & mask));
    }

    private static FloatUnit ieee(FloatFormat format) {
        return new FloatUnit(format, FloatMode.IEEE);
    }
}
