package wavesim.gcn.lower.vector.matrix;

import static wavesim.gcn.lower.vector.matrix.MatrixShape.LANES;

import java.util.Arrays;
import wavesim.gcn.lower.vector.math.ElementFormat;

/** The A or the B of a matrix product: its elements' registers, then one more row unless it is dense. */
public record Factor(ElementFormat format, Storage storage) {
    /** Elements of a byte or more go to a lane in runs of at most this many bits. */
    private static final int RUN_BITS = 128;

    private static final int ELEMENTS_PER_SCALE = 32;

    public enum Storage {
        DENSE,
        /** Only two of each four elements are stored. The extra row gives their places, in two bits each. */
        SPARSE,
        /** The extra row gives a biased exponent for each 32 elements. */
        SCALED
    }

    /** How many registers its elements take. */
    public int words(MatrixShape shape) {
        return items(shape) * format.bits() / Integer.SIZE;
    }

    /** How many elements one lane holds. */
    public int items(MatrixShape shape) {
        return storage == Storage.SPARSE ? shape.inputItems() / 2 : shape.inputItems();
    }

    int rows(MatrixShape shape) {
        return words(shape) + (storage == Storage.DENSE ? 0 : 1);
    }

    /** Reads the rows from {@code first} on into {@code values}, line after line. */
    void unpack(MatrixShape shape, int[][] rows, int first, double[] values) {
        int items = items(shape);
        int lines = shape.lines();
        int parts = shape.lanesPerLine();
        int bits = format.bits();
        boolean halves = format.equals(ElementFormat.F16);
        int[] extra = rows[first + rows(shape) - 1];
        int run = bits < Byte.SIZE ? items : Math.min(items, RUN_BITS / bits);
        if (storage == Storage.SPARSE) {
            Arrays.fill(values, 0, lines * shape.depth(), 0);
        }
        for (int part = 0; part < parts; part++) {
            for (int item = 0; item < items; item++) {
                int k = (item / run * parts + part) * run + item % run;
                for (int line = 0; line < lines; line++) {
                    int lane = part * lines + line;
                    long element = element(rows, first, lane, item, bits);
                    // The most common format bypasses the general conversion.
                    double value = halves ? Float.float16ToFloat((short) element) : format.value(element);
                    int place = storage == Storage.SPARSE ? k / 2 * 4 + (extra[lane] >> (2 * item) & 3) : k;
                    values[line * shape.depth() + place] = storage == Storage.SCALED
                            ? value * ElementFormat.scale(extra[k / ELEMENTS_PER_SCALE * lines + line])
                            : value;
                }
            }
        }
    }

    /** The set of lines that hold an undefined bit. */
    long undefinedLines(MatrixShape shape, int[][] undefined, int first) {
        long lines = 0;
        for (int row = first; row < first + rows(shape); row++) {
            for (int lane = 0; lane < LANES; lane++) {
                lines |= undefined[row][lane] == 0 ? 0 : 1L << (lane % shape.lines());
            }
        }
        return lines;
    }

    /** An item of a lane, in the low bits. Items are packed without gaps, so one may straddle two registers. */
    static long element(int[][] rows, int first, int lane, int item, int bits) {
        int row = first + item * bits / Integer.SIZE;
        int offset = item * bits % Integer.SIZE;
        long low = Integer.toUnsignedLong(rows[row][lane]);
        return (offset + bits > Integer.SIZE ? (long) rows[row + 1][lane] << Integer.SIZE | low : low) >>> offset;
    }
}
