package wavesim.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules against trying every value of a few undefined bits. */
class DefinednessTest {
    private static final int TRIALS = 2000;

    @ParameterizedTest
    @EnumSource
    void noBitThatCanVaryIsCalledDefined(IntOp op) {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < TRIALS; trial++) {
            Operands operands = Operands.random(random, 3);
            assertThat(operands.varying(op) & ~operands.undefined(op))
                    .as("%s", operands)
                    .isZero();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AND", "OR", "XOR", "ADD", "SUB", "EQUAL", "LESS_SIGNED", "LESS_UNSIGNED"})
    void isExactInTwoOperands(IntOp op) {
        assertExact(op, 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"SHIFT_LEFT", "SHIFT_RIGHT_SIGNED", "SHIFT_RIGHT_UNSIGNED", "REVERSE"})
    void isExactInTheBitsThatAreMoved(IntOp op) {
        assertExact(op, 1);
    }

    @Test
    void selectionIsExact() {
        assertExact(IntOp.SELECT, 3);
    }

    @Test
    void lowBitsOfAProductIgnoreHigherOnes() {
        assertThat(new Operands(0x1234_5677, 0x89ab_cdef, 0, 0xffff_0000, 0xff00_0000, 0).undefined(IntOp.MUL))
                .isEqualTo(0xffff_0000);
    }

    private static void assertExact(IntOp op, int undefinedOperands) {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < TRIALS; trial++) {
            Operands operands = Operands.random(random, undefinedOperands);
            assertThat(operands.undefined(op)).as("%s", operands).isEqualTo(operands.varying(op));
        }
    }

    private record Operands(int a, int b, int c, int inA, int inB, int inC) {
        static Operands random(SplittableRandom random, int undefinedOperands) {
            int a = random.nextBoolean() ? random.nextInt() : fewBits(random);
            int b = random.nextBoolean() ? random.nextInt() : a ^ fewBits(random);
            return new Operands(
                    a,
                    b,
                    random.nextInt(),
                    fewBits(random),
                    undefinedOperands > 1 ? fewBits(random) : 0,
                    undefinedOperands > 2 ? fewBits(random) : 0);
        }

        /** From both ends of the word, so that operands often share them and signs take part. */
        private static int fewBits(SplittableRandom random) {
            int half = random.nextInt(64);
            return Integer.rotateRight(half & random.nextInt(64), 2);
        }

        int undefined(IntOp op) {
            return (int) op.definedness().undefinedBits(op, wide(a), wide(b), wide(c), wide(inA), wide(inB), wide(inC));
        }

        int varying(IntOp op) {
            int differences = 0;
            for (int x : subsets(inA)) {
                for (int y : subsets(inB)) {
                    for (int z : subsets(inC)) {
                        differences |= op.applyToWords(a, b, c) ^ op.applyToWords(a ^ x, b ^ y, c ^ z);
                    }
                }
            }
            return differences;
        }

        private static int[] subsets(int bits) {
            int[] subsets = new int[1 << Integer.bitCount(bits)];
            Arrays.setAll(subsets, i -> Integer.expand(i, bits));
            return subsets;
        }

        private static long wide(int word) {
            return Integer.toUnsignedLong(word);
        }
    }
}
