package wavesim.lane;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import wavesim.ir.Register;

/**
 * Where a step finds or leaves a value in a {@link Frame}.
 *
 * @param varying whether it is a row
 * @param constant the value of a constant, else 0
 * @param constantRow the constant in every lane, where a row is wanted
 */
public record Operand(boolean varying, int slot, int constant, int @Nullable [] constantRow) {
    /** Always zero and defined, so that reading a scalar is one addition whether or not it is a constant. */
    static final int CONSTANT_SLOT = 1;

    public static Operand of(Register register) {
        return new Operand(register.varying(), 2 * register.slot(), 0, null);
    }

    public static Operand temporary(boolean varying, int index) {
        return new Operand(varying, CONSTANT_SLOT + 2 * (index + 1), 0, null);
    }

    public static Operand constant(int bits) {
        return new Operand(false, CONSTANT_SLOT, bits, null);
    }

    public static Operand constantRow(int bits, int width) {
        int[] row = new int[width];
        Arrays.fill(row, bits);
        return new Operand(true, CONSTANT_SLOT, bits, row);
    }

    public boolean isConstant() {
        return slot == CONSTANT_SLOT;
    }

    public boolean isRegister() {
        return slot % 2 == 0;
    }

    /** What {@link #temporary} was given. */
    public int temporaryIndex() {
        return slot / 2 - 1;
    }

    public int scalar(Frame frame) {
        return frame.scalars[slot] + constant;
    }

    public int[] row(Frame frame) {
        return constantRow != null ? constantRow : frame.rows[slot];
    }
}
