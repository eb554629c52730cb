package wavesim.launch;

import wavesim.diag.InputException;

/** The extent of a grid or a work-group. */
public record Dim3(int x, int y, int z) {
    public Dim3 {
        if (x < 1 || y < 1 || z < 1) {
            throw new InputException("every extent must be at least 1, not [%d, %d, %d]".formatted(x, y, z));
        }
    }

    public static Dim3 of(int x) {
        return new Dim3(x, 1, 1);
    }

    /** The number of points, or {@code Long.MAX_VALUE} where there are more. */
    public long volume() {
        long plane = (long) x * y;
        return plane > Long.MAX_VALUE / z ? Long.MAX_VALUE : plane * z;
    }

    @Override
    public String toString() {
        return "[" + x + ", " + y + ", " + z + "]";
    }
}
