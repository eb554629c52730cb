package wavesim.workloads.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratedTest {
    @Test
    void iotaWrapsIntegersAndRoundsFloats() {
        assertThat(Values.of(Generated.iota(ElementType.I8, 130))).endsWith(127, -128, -127);
        // From 2048 on, halves are 2 apart and ties go to even.
        assertThat(Values.of(Generated.iota(ElementType.F16, 2052))).endsWith(0x6800, 0x6800, 0x6801, 0x6802);
    }

    @Test
    void repeatsBeyondAChunk() {
        assertThat(Values.of(new Repeated(ElementType.U16, Chunks.ELEMENTS + 1, 7)))
                .containsOnly(7);
    }

    @Test
    void randomIsSplitMix() {
        SplittableRandom splitMix = new SplittableRandom(new SplittableRandom(3).nextLong());
        assertThat(Values.of(Generated.random(ElementType.U64, 2, 3)))
                .containsExactly(splitMix.nextLong(), splitMix.nextLong());
    }

    @ParameterizedTest
    @EnumSource(names = {"F16", "BF16", "F32", "F64"})
    void randomFloatsAreSpreadBelowOne(ElementType type) {
        DoubleSummaryStatistics values = Arrays.stream(Values.of(Generated.random(type, 20_000, 0)))
                .mapToDouble(type::toDouble)
                .summaryStatistics();
        assertThat(values.getMin()).isBetween(0.0, 0.01);
        assertThat(values.getMax()).isGreaterThan(0.99).isLessThan(1.0);
        assertThat(values.getAverage()).isBetween(0.48, 0.52);
    }
}
