package wavesim.ir;

import static wavesim.ir.Type.BOOL;
import static wavesim.ir.Type.S64;
import static wavesim.ir.Type.U32;
import static wavesim.ir.Type.U64;

import java.util.OptionalLong;
import wavesim.fp.FloatUnit;
import wavesim.fp.Rounding;

/**
 * A typed value in each active lane, and the expressions over it.
 *
 * <p>The receiver's type picks the operation (signed, unsigned or floating point) and is the type of the result; other
 * operands are taken {@link #as} that type. Integers wrap. Floating point follows the builder's current mode.
 */
public final class Val {
    final BlockBuilder builder;
    final Node low;

    /** The constant 0 unless the type is wide. */
    final Node high;

    private final Type type;

    Val(BlockBuilder builder, Type type, Node low, Node high) {
        this.builder = builder;
        this.type = type;
        this.low = low;
        this.high = high;
    }

    public Type type() {
        return type;
    }

    public BlockBuilder builder() {
        return builder;
    }

    /** Whether it is known to be the same in all lanes. */
    public boolean isUniform() {
        return !low.isVarying() && !high.isVarying();
    }

    /** Its bits, if they are known while lowering; a signed integer is sign-extended. */
    public OptionalLong constant() {
        Val wide = as(S64);
        return wide.low.isConstant() && wide.high.isConstant()
                ? OptionalLong.of((long) wide.high.constant() << 32 | Integer.toUnsignedLong(wide.low.constant()))
                : OptionalLong.empty();
    }

    /** A constant of this type, from its bits. */
    public Val of(long bits) {
        return builder.constant(type, bits);
    }

    // Conversion

    /** The same bits as another type: truncated, or extended by this type's sign. As a boolean, whether any is set. */
    public Val as(Type target) {
        if (target == type) {
            return this;
        }
        if (target == BOOL) {
            return as(type.isWide() ? U64 : U32).ne(0);
        }
        if (!target.isWide()) {
            boolean fits = type.bits() < target.bits() && (target.isSigned() || !type.isSigned());
            return fits ? builder.word(target, low) : builder.truncated(target, low);
        }
        boolean extendsSign = !type.isWide() && type.isSigned();
        return new Val(builder, target, low, extendsSign ? graph().apply(IntOp.SHIFT_RIGHT_SIGNED, low, 31) : high);
    }

    /** The same number as another type, rounded by the current mode. Floats saturate to integers, and a NaN gives 0. */
    public Val convert(Type target) {
        if (target.isFloat()) {
            FloatUnit unit = builder.floatUnit(target);
            Primitive conversion = type.isFloat()
                    ? new FloatOp.FromFloat(unit, type.format())
                    : new FloatOp.FromInteger(unit, type.isWide(), type.isSigned());
            return builder.apply(conversion, target, this);
        }
        return type.isFloat()
                ? builder.apply(new FloatOp.ToInteger(unit(), target.bits(), target.isSigned()), target, this)
                : as(target);
    }

    public Val lowWord() {
        return builder.word(U32, low);
    }

    public Val highWord() {
        return builder.word(U32, high);
    }

    /** This as the low word of a {@code U64}. */
    public Val withHighWord(Val word) {
        return new Val(builder, U64, low, word.low);
    }

    /** The piece of the given type that starts {@code offset} bits up. */
    public Val extract(int offset, Type piece) {
        return as(type.isWide() ? U64 : U32).shr(offset).as(piece);
    }

    /** This with the bits of {@code piece} put {@code offset} bits up. */
    public Val insert(int offset, Val piece) {
        Type bits = type.isWide() ? U64 : U32;
        long field = -1L >>> (Long.SIZE - piece.type.bits());
        return as(bits).and(~(field << offset))
                .or(piece.as(bits).and(field).shl(offset))
                .as(type);
    }

    // Arithmetic

    public Val add(Val other) {
        if (type.isFloat()) {
            return primitive(new FloatOp.Add(unit()), other);
        }
        return type.isWide() ? WideIntegers.add(this, other.as(type)) : primitive(IntOp.ADD, other);
    }

    public Val add(long bits) {
        return add(of(bits));
    }

    public Val sub(Val other) {
        if (type.isFloat()) {
            return primitive(new FloatOp.Subtract(unit()), other);
        }
        return type.isWide() ? WideIntegers.subtract(this, other.as(type)) : primitive(IntOp.SUB, other);
    }

    public Val sub(long bits) {
        return sub(of(bits));
    }

    public Val mul(Val other) {
        if (type.isFloat()) {
            return primitive(new FloatOp.Multiply(unit()), other);
        }
        return type.isWide() ? WideIntegers.multiply(this, other.as(type)) : primitive(IntOp.MUL, other);
    }

    public Val mul(long bits) {
        return mul(of(bits));
    }

    /** The upper half of the full integer product. */
    public Val mulHigh(Val other) {
        return switch (type.bits()) {
            case 64 -> primitive(bySign(LongOp.MUL_HIGH_SIGNED, LongOp.MUL_HIGH_UNSIGNED), other);
            case 32 -> primitive(bySign(IntOp.MUL_HIGH_SIGNED, IntOp.MUL_HIGH_UNSIGNED), other);
            default -> mulWide(other).extract(type.bits(), type);
        };
    }

    /** The full integer product, in a type twice as wide. */
    public Val mulWide(Val other) {
        Type twice = Type.integer(2 * type.bits(), type.isSigned());
        return twice.isWide()
                ? mul(other).withHighWord(mulHigh(other)).as(twice)
                : as(twice).mul(other.as(type));
    }

    /** This times {@code factor} plus {@code addend}, rounded once. */
    public Val fma(Val factor, Val addend) {
        return type.isFloat()
                ? builder.apply(new FloatOp.Fma(unit()), type, this, factor.as(type), addend.as(type))
                : mul(factor).add(addend);
    }

    /** Integers round toward zero, and give all ones for a divisor of 0. */
    public Val div(Val other) {
        return type.isFloat()
                ? primitive(new FloatOp.Divide(unit()), other)
                : widened(bySign(LongOp.DIVIDE_SIGNED, LongOp.DIVIDE_UNSIGNED), other);
    }

    /** The integer remainder, with the sign of this; all ones for a divisor of 0. */
    public Val rem(Val other) {
        return widened(bySign(LongOp.REMAINDER_SIGNED, LongOp.REMAINDER_UNSIGNED), other);
    }

    /** For a float, only flips the sign bit. */
    public Val neg() {
        return type.isFloat() ? xor(type.format().signMask()) : of(0).sub(this);
    }

    /** For a float, only clears the sign bit. */
    public Val abs() {
        return type.isFloat() ? and(~type.format().signMask()) : lt(0).select(neg(), this);
    }

    /** Among floats a number wins over a NaN, and -0 is below +0. */
    public Val min(Val other) {
        if (type.isFloat()) {
            return primitive(new FloatOp.Extreme(unit(), true), other);
        }
        return type.isWide()
                ? lt(other).select(this, other)
                : primitive(bySign(IntOp.MIN_SIGNED, IntOp.MIN_UNSIGNED), other);
    }

    public Val min(long bits) {
        return min(of(bits));
    }

    public Val max(Val other) {
        if (type.isFloat()) {
            return primitive(new FloatOp.Extreme(unit(), false), other);
        }
        return type.isWide()
                ? gt(other).select(this, other)
                : primitive(bySign(IntOp.MAX_SIGNED, IntOp.MAX_UNSIGNED), other);
    }

    public Val max(long bits) {
        return max(of(bits));
    }

    public Val sqrt() {
        return builder.apply(new FloatOp.SquareRoot(unit()), type, this);
    }

    /** This float times two to the power of a signed 32-bit integer. */
    public Val scale(Val exponent) {
        return builder.apply(new FloatOp.Scale(unit()), type, this, exponent.as(Type.S32));
    }

    public Val roundToIntegral(Rounding rounding) {
        FloatUnit unit = new FloatUnit(type.format(), builder.floatMode().withRounding(rounding));
        return builder.apply(new FloatOp.RoundToIntegral(unit), type, this);
    }

    // Bits

    public Val and(Val other) {
        return bitwise(IntOp.AND, other);
    }

    public Val and(long bits) {
        return and(of(bits));
    }

    public Val or(Val other) {
        return bitwise(IntOp.OR, other);
    }

    public Val or(long bits) {
        return or(of(bits));
    }

    public Val xor(Val other) {
        return bitwise(IntOp.XOR, other);
    }

    public Val xor(long bits) {
        return xor(of(bits));
    }

    public Val not() {
        return xor(-1);
    }

    /** The count is taken modulo 32, or modulo 64 for a wide type. */
    public Val shl(Val count) {
        return type.isWide()
                ? WideIntegers.shiftLeft(this, count.lowWord())
                : builder.apply(IntOp.SHIFT_LEFT, type, this, count.lowWord().and(31));
    }

    public Val shl(int count) {
        return shl(builder.u32(count));
    }

    /** Arithmetic for a signed type. The count is taken modulo 32, or modulo 64 for a wide type. */
    public Val shr(Val count) {
        if (type.isWide()) {
            return WideIntegers.shiftRight(this, count.lowWord());
        }
        Primitive shift = bySign(IntOp.SHIFT_RIGHT_SIGNED, IntOp.SHIFT_RIGHT_UNSIGNED);
        return builder.word(type, graph().apply(shift, low, count.lowWord().and(31).low));
    }

    public Val shr(int count) {
        return shr(builder.u32(count));
    }

    /** The number of set bits of a 32- or 64-bit value, as a {@code U32}. */
    public Val bitCount() {
        return lowWord().unary(IntOp.BIT_COUNT).add(highWord().unary(IntOp.BIT_COUNT));
    }

    /** Of a 32- or 64-bit value, as a {@code U32}; its width if it is 0. */
    public Val leadingZeros() {
        Val inLow = lowWord().unary(IntOp.LEADING_ZEROS);
        return type.isWide() ? highWord().eq(0).select(inLow.add(32), highWord().leadingZeros()) : inLow;
    }

    /** Of a 32- or 64-bit value, as a {@code U32}; its width if it is 0. */
    public Val trailingZeros() {
        Val inLow = lowWord().unary(IntOp.TRAILING_ZEROS);
        return type.isWide() ? lowWord().eq(0).select(highWord().trailingZeros().add(32), inLow) : inLow;
    }

    /** A 32- or 64-bit value with its bits in the opposite order. */
    public Val reverse() {
        return type.isWide()
                ? highWord().reverse().withHighWord(lowWord().reverse()).as(type)
                : unary(IntOp.REVERSE);
    }

    // Comparison: with a NaN, all but ne are false

    public Val eq(Val other) {
        if (type.isFloat()) {
            return compare(new FloatOp.Equal(unit()), other);
        }
        Val that = other.as(type);
        return type.isWide()
                ? lowWord().eq(that.lowWord()).and(highWord().eq(that.highWord()))
                : compare(IntOp.EQUAL, that);
    }

    public Val eq(long bits) {
        return eq(of(bits));
    }

    public Val ne(Val other) {
        return eq(other).not();
    }

    public Val ne(long bits) {
        return ne(of(bits));
    }

    public Val lt(Val other) {
        if (type.isFloat()) {
            return compare(new FloatOp.Less(unit()), other);
        }
        return type.isWide()
                ? WideIntegers.less(this, other.as(type))
                : compare(bySign(IntOp.LESS_SIGNED, IntOp.LESS_UNSIGNED), other);
    }

    public Val lt(long bits) {
        return lt(of(bits));
    }

    public Val le(Val other) {
        return type.isFloat()
                ? compare(new FloatOp.LessOrEqual(unit()), other)
                : gt(other).not();
    }

    public Val le(long bits) {
        return le(of(bits));
    }

    public Val gt(Val other) {
        return other.as(type).lt(this);
    }

    public Val gt(long bits) {
        return gt(of(bits));
    }

    public Val ge(Val other) {
        return other.as(type).le(this);
    }

    public Val ge(long bits) {
        return ge(of(bits));
    }

    public Val isNan() {
        return abs().as(type.isWide() ? S64 : Type.S32).gt(type.format().infinity());
    }

    /**
     * Chooses between two values, giving the type of the first. A boolean chooses whole values; an integer of their width
     * chooses bit by bit.
     */
    public Val select(Val ifSet, Val ifClear) {
        Val that = ifClear.as(ifSet.type);
        Val mask = type == BOOL ? withHighWord(this) : as(ifSet.type);
        Node lows = graph().apply(IntOp.SELECT, mask.low, ifSet.low, that.low);
        Node highs = graph().apply(IntOp.SELECT, mask.high, ifSet.high, that.high);
        return new Val(builder, ifSet.type, lows, highs);
    }

    private Val bitwise(IntOp op, Val other) {
        Val that = other.as(type);
        return new Val(builder, type, graph().apply(op, low, that.low), graph().apply(op, high, that.high));
    }

    private Val unary(Primitive primitive) {
        return builder.apply(primitive, type, this);
    }

    private Val primitive(Primitive primitive, Val other) {
        return builder.apply(primitive, type, this, other.as(type));
    }

    private Val compare(Primitive primitive, Val other) {
        return builder.apply(primitive, BOOL, this, other.as(type));
    }

    private Val widened(Primitive primitive, Val other) {
        return builder.apply(primitive, type, as(S64), other.as(type).as(S64));
    }

    private Primitive bySign(Primitive signed, Primitive unsigned) {
        return type.isSigned() ? signed : unsigned;
    }

    private FloatUnit unit() {
        return builder.floatUnit(type);
    }

    private Graph graph() {
        return builder.graph;
    }
}
