package wavesim.fp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FloatFormatTest {
    /** From IEEE 754 and the 8-bit format tables of the CDNA3 and CDNA4 manuals. */
    @ParameterizedTest
    @CsvSource({
        "F16, 15, 65504, 0x1p-14, 0x3c00, 0x7c00",
        "BF16, 127, 0x1.fep127, 0x1p-126, 0x3f80, 0x7f80",
        "TF32, 127, 0x1.ffcp127, 0x1p-126, 0x3f800000, 0x7f800000",
        "F32, 127, 0x1.fffffep127, 0x1p-126, 0x3f800000, 0x7f800000",
        "F64, 1023, 0x1.fffffffffffffp1023, 0x1p-1022, 0x3ff0000000000000, 0x7ff0000000000000",
        "E4M3, 7, 448, 0x1p-6, 0x38, 0x7f",
        "E5M2, 15, 57344, 0x1p-14, 0x3c, 0x7c",
        "E4M3_FNUZ, 8, 240, 0x1p-7, 0x40, 0x80",
        "E5M2_FNUZ, 16, 57344, 0x1p-15, 0x40, 0x80"
    })
    void hasThePublishedConstants(FloatFormat format, int bias, double max, double minNormal, long one, long infinity) {
        assertThat(format.bias()).isEqualTo(bias);
        assertThat(format.toDouble(format.maxFinite())).isEqualTo(max);
        assertThat(format.toDouble(format.minNormal())).isEqualTo(minNormal);
        assertThat(format.one()).isEqualTo(one);
        assertThat(format.infinity()).isEqualTo(infinity);
    }

    @ParameterizedTest
    @EnumSource
    void classifiesAndDecodes(FloatFormat format) {
        LongStream values = format.bits() == Byte.SIZE
                ? LongStream.range(0, 256)
                : LongStream.generate(new Operands(format)::any).limit(2000);
        values.forEach(a -> checkValue(format, a));
    }

    @Test
    void aHostNanBecomesThePositiveQuietNan() {
        assertThat(FloatFormat.F32.fromDouble(Double.longBitsToDouble(-1L))).isEqualTo(0x7fc0_0000L);
        assertThat(FloatFormat.E4M3_FNUZ.fromDouble(Double.NaN)).isEqualTo(0x80);
    }

    private static void checkValue(FloatFormat format, long a) {
        Encoding encoding = Encoding.of(format);
        boolean nan = encoding.isNan(a);
        long rank = encoding.rank(a);
        assertThat(format.isNan(a)).isEqualTo(nan);
        assertThat(format.isSignalling(a)).isEqualTo(nan && encoding.infinite() && encoding.fraction(a) > 0);
        assertThat(format.isInfinite(a)).isEqualTo(encoding.isInfinite(a));
        assertThat(format.isZero(a)).isEqualTo(rank == 0 && !nan);
        assertThat(format.isSubnormal(a)).isEqualTo(rank > 0 && rank < encoding.minNormalRank());
        assertThat(format.isNegative(a)).isEqualTo(encoding.isNegative(a));
        assertThat(format.flush(a)).isEqualTo(encoding.flush(a));
        assertThat(format.quiet(a))
                .isEqualTo(nan ? encoding.nan(NanRule.PROPAGATE, encoding.isNegative(a), encoding.fraction(a)) : a);

        double value = format.toDouble(a);
        assertThat(Double.isNaN(value)).isEqualTo(nan);
        if (!nan) {
            assertThat(format.fromDouble(value)).isEqualTo(a);
        }
        if (encoding.isFinite(a)) {
            Exact decoded = Encoding.of(FloatFormat.F64).value(Double.doubleToLongBits(value));
            assertThat(decoded.compare(encoding.value(a))).isZero();
        }
    }
}
