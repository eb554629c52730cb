package wavesim.workloads.data;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource({
        "-0.0, 0.0, 0, 0, true",
        "1.0, 1.0000001, 0, 0, false",
        "NaN, 1, 1, 1e30, false",
        "1, NaN, 1, 1e30, false",
        "Infinity, Infinity, 0, 0, true",
        "-Infinity, Infinity, 1, 1, false",
        "1e38, Infinity, 1, 1, false",
        "6, 4, 0.25, 1, true",
        "6.5, 4, 0.25, 1, false",
        "1, 2, 0.5, 0, true",
        "2, 1, 0.5, 0, false"
    })
    void floats(double got, double want, double rtol, double atol, boolean accepted) {
        ElementType type = ElementType.F32;
        assertThat(new Tolerance(rtol, atol).accepts(type, type.fromDouble(got), type.fromDouble(want)))
                .isEqualTo(accepted);
    }

    @Test
    void aNanMatchesAnyNan() {
        assertThat(Tolerance.EXACT.accepts(ElementType.F16, 0x7e00, 0xfc01)).isTrue();
    }

    @Test
    void wideIntegersAreComparedExactly() {
        Tolerance one = new Tolerance(0, 1);
        assertThat(Tolerance.EXACT.accepts(ElementType.U64, -1, -2)).isFalse();
        assertThat(one.accepts(ElementType.U64, Long.MAX_VALUE, Long.MIN_VALUE)).isTrue();
        assertThat(one.accepts(ElementType.I64, Long.MAX_VALUE, Long.MIN_VALUE)).isFalse();
        assertThat(one.accepts(ElementType.I64, Long.MAX_VALUE, Long.MAX_VALUE - 2))
                .isFalse();
    }

    @Test
    void countsAllDifferencesAndKeepsTheFirstFew() {
        Generated got = new Generated(ElementType.U64, 100_000, index -> index % 10_000 == 9_999 ? -1 : index);
        Mismatch mismatch = Comparison.of(got::fill, Generated.iota(ElementType.U64, 100_000), Tolerance.EXACT)
                .orElseThrow();
        assertThat(mismatch.summary()).isEqualTo("10 of 100000 elements differ");
        assertThat(mismatch.first()).hasSize(5).last().hasToString("[49999] got 18446744073709551615, want 49999");
    }
}
