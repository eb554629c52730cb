package wavesim.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wavesim.launch.Report;
import wavesim.testing.Ir;
import wavesim.testing.TestKernel;

/** Every integer operation of {@link Val} against exact arithmetic, through folding, simplification and execution. */
class IntegerExpressionsTest {
    private static final int LANES = 32;
    private static final int ROUNDS = 10;

    /** The model takes the operands' mathematical values; its result is wrapped to the type of the expression. */
    private record Operation(String name, BinaryOperator<Val> build, BinaryOperator<BigInteger> model) {}

    private enum Source {
        CONSTANT,
        UNIFORM,
        VARYING
    }

    @ParameterizedTest
    @EnumSource(names = {"U8", "S8", "U16", "S16", "U32", "S32", "U64", "S64"})
    void operationsAreExact(Type type) {
        SplittableRandom random = new SplittableRandom(type.name().hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            for (Source left : Source.values()) {
                for (Source right : Source.values()) {
                    check(type, left, right, random);
                }
            }
        }
    }

    private static void check(Type type, Source left, Source right, SplittableRandom random) {
        List<Operation> operations = operations(type);
        long[] x = operands(left, random);
        long[] y = operands(right, random);
        int[] out = new int[operations.size() * LANES * 2];
        Type[] types = new Type[operations.size()];
        Report report = TestKernel.of(b -> {
                    Val first = operand(b, left, 0, x[0]).as(type);
                    Val second = operand(b, right, 1, y[0]).as(type);
                    for (int i = 0; i < types.length; i++) {
                        Val result = operations.get(i).build().apply(first, second);
                        types[i] = result.type();
                        Val wide = result.as(Type.S64);
                        b.memory()
                                .store(
                                        Access.of(Space.GLOBAL, 8).at(i * LANES * 8),
                                        Ir.element(2, Ir.item(b).shl(1)),
                                        List.of(wide.lowWord(), wide.highWord()));
                    }
                })
                .run(1, LANES, words(x), words(y), out);

        assertThat(report.findings()).isEmpty();
        for (int i = 0; i < types.length; i++) {
            long[] expected = new long[LANES];
            for (int lane = 0; lane < LANES; lane++) {
                BigInteger exact = operations
                        .get(i)
                        .model()
                        .apply(wrap(BigInteger.valueOf(x[lane]), type), wrap(BigInteger.valueOf(y[lane]), type));
                expected[lane] = wrap(exact, types[i]).longValue();
            }
            assertThat(Arrays.copyOfRange(out, i * LANES * 2, (i + 1) * LANES * 2))
                    .as("%s of %s %x and %s %x", operations.get(i).name(), left, x[0], right, y[0])
                    .isEqualTo(words(expected));
        }
    }

    private static List<Operation> operations(Type type) {
        int bits = type.bits();
        int counts = Math.max(bits, 32) - 1;
        BigInteger ones = BigInteger.ONE.negate();
        List<Operation> all = new ArrayList<>(List.of(
                new Operation("add", Val::add, BigInteger::add),
                new Operation("sub", Val::sub, BigInteger::subtract),
                new Operation("mul", Val::mul, BigInteger::multiply),
                new Operation("mulHigh", Val::mulHigh, (x, y) -> x.multiply(y).shiftRight(bits)),
                new Operation(
                        "fma", (x, y) -> x.fma(y, x), (x, y) -> x.multiply(y).add(x)),
                new Operation("div", Val::div, (x, y) -> y.signum() == 0 ? ones : x.divide(y)),
                new Operation("rem", Val::rem, (x, y) -> y.signum() == 0 ? ones : x.remainder(y)),
                new Operation("neg", (x, _) -> x.neg(), (x, _) -> x.negate()),
                new Operation("abs", (x, _) -> x.abs(), (x, _) -> x.abs()),
                new Operation("min", Val::min, BigInteger::min),
                new Operation("max", Val::max, BigInteger::max),
                new Operation("and", Val::and, BigInteger::and),
                new Operation("or", Val::or, BigInteger::or),
                new Operation("xor", Val::xor, BigInteger::xor),
                new Operation("not", (x, _) -> x.not(), (x, _) -> x.not()),
                new Operation("shl", Val::shl, (x, y) -> x.shiftLeft(y.intValue() & counts)),
                new Operation("shr", Val::shr, (x, y) -> x.shiftRight(y.intValue() & counts)),
                new Operation(
                        "shl twice", (x, y) -> x.shl(y).shl(7), (x, y) -> x.shiftLeft((y.intValue() & counts) + 7)),
                new Operation(
                        "shr twice", (x, y) -> x.shr(y).shr(7), (x, y) -> x.shiftRight((y.intValue() & counts) + 7)),
                new Operation(
                        "xor twice",
                        (x, y) -> x.xor(y).xor(5),
                        (x, y) -> x.xor(y).xor(BigInteger.valueOf(5))),
                new Operation("eq", Val::eq, (x, y) -> truth(x.equals(y))),
                new Operation("ne", Val::ne, (x, y) -> truth(!x.equals(y))),
                new Operation("lt", Val::lt, (x, y) -> truth(x.compareTo(y) < 0)),
                new Operation("le", Val::le, (x, y) -> truth(x.compareTo(y) <= 0)),
                new Operation("gt", Val::gt, (x, y) -> truth(x.compareTo(y) > 0)),
                new Operation("ge", Val::ge, (x, y) -> truth(x.compareTo(y) >= 0)),
                new Operation("le itself", (x, _) -> x.le(x), (_, _) -> ones),
                new Operation("sub itself", (x, _) -> x.sub(x), (_, _) -> BigInteger.ZERO),
                new Operation("as boolean", (x, _) -> x.as(Type.BOOL), (x, _) -> truth(x.signum() != 0)),
                new Operation("select", (x, y) -> x.ge(y).select(x, y), BigInteger::max),
                new Operation(
                        "select bits by a mask of the other sign",
                        (x, y) -> x.as(Type.integer(bits, !type.isSigned())).select(y, y.not()),
                        (x, y) -> x.xor(y).not()),
                new Operation("extract", (x, _) -> x.extract(bits - 8, Type.S8), (x, _) -> x.shiftRight(bits - 8)),
                new Operation(
                        "insert",
                        (x, y) -> x.insert(bits - 8, y.as(Type.S8)),
                        (x, y) -> x.andNot(ones.shiftLeft(bits - 8)).or(y.shiftLeft(bits - 8)))));
        for (Type target : EnumSet.range(Type.U8, Type.S64)) {
            all.add(new Operation("as " + target, (x, _) -> x.as(target), (x, _) -> x));
        }
        if (bits < 64) {
            all.add(new Operation("mulWide", Val::mulWide, BigInteger::multiply));
        }
        if (bits >= 32) {
            all.add(onBits("bitCount", Val::bitCount, bits, Long::bitCount));
            all.add(onBits("leadingZeros", Val::leadingZeros, bits, x -> Long.numberOfLeadingZeros(x) - (64L - bits)));
            all.add(onBits(
                    "trailingZeros", Val::trailingZeros, bits, x -> Math.min(bits, Long.numberOfTrailingZeros(x))));
            all.add(onBits("reverse", Val::reverse, bits, x -> Long.reverse(x) >>> (64 - bits)));
        }
        return all;
    }

    private static Operation onBits(String name, UnaryOperator<Val> build, int bits, LongUnaryOperator model) {
        return new Operation(
                name,
                (x, _) -> build.apply(x),
                (x, _) -> BigInteger.valueOf(model.applyAsLong(x.longValue() & (-1L >>> (64 - bits)))));
    }

    private static Val operand(BlockBuilder b, Source source, int buffer, long constant) {
        Access pair = Access.of(Space.GLOBAL, 8);
        List<Val> words = switch (source) {
            case CONSTANT -> List.of(b.u32((int) constant), b.u32((int) (constant >> 32)));
            case UNIFORM -> b.memory().loadUniform(pair, Ir.buffer(b, buffer));
            case VARYING -> b.memory().load(pair, Ir.element(buffer, Ir.item(b).shl(1)));
        };
        return words.get(0).withHighWord(words.get(1));
    }

    private static long[] operands(Source source, SplittableRandom random) {
        long[] values = new long[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            values[lane] = source == Source.VARYING || lane == 0 ? interesting(random) : values[0];
        }
        return values;
    }

    private static long interesting(SplittableRandom random) {
        return switch (random.nextInt(6)) {
            case 0 -> random.nextInt(-1, 3);
            case 1 -> random.nextInt(70);
            case 2 -> 1L << random.nextInt(64);
            case 3 -> (1L << ((8 << random.nextInt(4)) - 1)) * random.nextInt(1, 3) - random.nextInt(2);
            default -> random.nextLong();
        };
    }

    private static BigInteger wrap(BigInteger value, Type type) {
        BigInteger modulus = BigInteger.ONE.shiftLeft(type.bits());
        BigInteger unsigned = value.mod(modulus);
        return type.isSigned() && unsigned.testBit(type.bits() - 1) ? unsigned.subtract(modulus) : unsigned;
    }

    private static BigInteger truth(boolean holds) {
        return BigInteger.valueOf(holds ? -1 : 0);
    }

    private static int[] words(long[] values) {
        return MemorySegment.ofArray(values).toArray(ValueLayout.JAVA_INT);
    }
}
