package wavesim.gcn.lower.vector.math;

import wavesim.ir.Definedness;
import wavesim.ir.Primitive;

/** {@code v_perm_b32}: each byte of {@code c} picks from the eight bytes of {@code a} (high) and {@code b} (low). */
public record BytePermutation() implements Primitive {
    /** The selectors from here to {@link #ZERO} spread the sign of byte 1, 3, 5 or 7. */
    public static final int FIRST_SIGN = 8;

    /** The selector of 0x00. Higher ones give 0xff. */
    public static final int ZERO = 12;

    @Override
    public long apply(long a, long b, long c) {
        long bytes = a << Integer.SIZE | b;
        long result = 0;
        for (int offset = 0; offset < Integer.SIZE; offset += Byte.SIZE) {
            result |= (pick(bytes, (int) (c >> offset) & 0xff) & 0xff) << offset;
        }
        return result;
    }

    @Override
    public Definedness definedness() {
        return Definedness.ROUTES_FIRST_TWO;
    }

    private static long pick(long bytes, int selector) {
        if (selector < FIRST_SIGN) {
            return bytes >> (selector * Byte.SIZE);
        }
        if (selector < ZERO) {
            return (short) (bytes >> ((selector - FIRST_SIGN) * Short.SIZE)) >> Short.SIZE;
        }
        return selector == ZERO ? 0 : -1;
    }
}
