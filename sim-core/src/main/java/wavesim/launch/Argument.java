package wavesim.launch;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One explicit argument of a launch. */
public sealed interface Argument {
    /** A scalar or a struct passed by value, as little-endian bytes. */
    record Value(byte[] bytes) implements Argument {}

    /** An address in device memory. */
    record Pointer(long address) implements Argument {
        public Pointer plus(long bytes) {
            return new Pointer(address + bytes);
        }
    }

    /** An OpenCL {@code __local} pointer to that many bytes of shared memory. */
    record Local(int bytes) implements Argument {}

    static Value of(int value) {
        return new Value(littleEndian(Integer.BYTES).putInt(value).array());
    }

    static Value of(long value) {
        return new Value(littleEndian(Long.BYTES).putLong(value).array());
    }

    static Value of(float value) {
        return of(Float.floatToRawIntBits(value));
    }

    static Value of(double value) {
        return of(Double.doubleToRawLongBits(value));
    }

    private static ByteBuffer littleEndian(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
