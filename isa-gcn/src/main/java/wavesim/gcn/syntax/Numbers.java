package wavesim.gcn.syntax;

import wavesim.fp.FloatFormat;
import wavesim.gcn.encoding.Constants;
import wavesim.gcn.encoding.InvalidInstructionException;
import wavesim.gcn.encoding.Operand;
import wavesim.gcn.encoding.OperandType;

/**
 * Turns a written number into an inline constant or a literal for one operand, as llvm-mc does.
 *
 * @param mayInline false where the operand has to be a literal
 * @param abs whether to clear the sign bit, for an encoding that has no abs modifier
 * @param neg whether to flip it afterwards
 */
record Numbers(OperandType type, boolean mayInline, boolean abs, boolean neg) {
    /** How text writes 1/(2π). Its bf16 constant is not the nearest bf16. */
    private static final double INVERSE_TWO_PI = 0.15915494;

    Operand.Constant whole(long value, boolean forced) throws InvalidInstructionException {
        int width = type.constantBits();
        if (width == Long.SIZE) {
            Operand.Inline inline = mayInline ? Constants.inlineOf(value, type) : null;
            if (inline != null) {
                return inline;
            }
        }
        int literalWidth = width == Short.SIZE && !forced ? Short.SIZE : Integer.SIZE;
        if (value < -(1L << (literalWidth - 1)) || value >= 1L << literalWidth) {
            throw new InvalidInstructionException(
                    "0x" + Long.toHexString(value) + " does not fit in " + literalWidth + " bits");
        }
        boolean halved = literalWidth == Short.SIZE && type.isFloat() && mayInline;
        return shortest((int) withSign(halved ? value & 0xffff : value, width));
    }

    Operand.Constant real(double value) throws InvalidInstructionException {
        if (type.constantBits() == Long.SIZE) {
            return wide(withSign(Double.doubleToRawLongBits(value), Long.SIZE));
        }
        FloatFormat format = switch (type) {
            case F16, PK_F16 -> FloatFormat.F16;
            case BF16, PK_BF16 -> FloatFormat.BF16;
            default -> FloatFormat.F32;
        };
        long bits = format == FloatFormat.BF16 && value == INVERSE_TWO_PI
                ? FloatFormat.F32.fromDouble(value) >>> Short.SIZE
                : format.fromDouble(value);
        boolean tiny = format.isZero(bits) || format.isSubnormal(bits);
        if (format.isInfinite(bits) || (tiny && format.toDouble(bits) != value)) {
            throw new InvalidInstructionException(value + " is outside the range of a " + format.bits() + "-bit float");
        }
        return shortest((int) withSign(bits, format.bits()));
    }

    /** A literal holds the high half of a double; the low half is lost. */
    private Operand.Constant wide(long bits) throws InvalidInstructionException {
        Operand.Inline inline = mayInline ? Constants.inlineOf(bits, type) : null;
        if (inline != null) {
            return inline;
        }
        if (type != OperandType.F64) {
            throw new InvalidInstructionException("a 64-bit integer operand takes no floating-point literal");
        }
        return shortest((int) (bits >>> Integer.SIZE));
    }

    private Operand.Constant shortest(int dword) {
        Operand.Literal literal = Constants.literal(dword, type);
        Operand.Inline inline = mayInline ? Constants.inlineOf(literal, type) : null;
        return inline == null ? literal : inline;
    }

    private long withSign(long bits, int width) {
        long sign = 1L << (width - 1);
        return (abs ? bits & ~sign : bits) ^ (neg ? sign : 0);
    }
}
