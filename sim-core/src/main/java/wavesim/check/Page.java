package wavesim.check;

import java.util.Arrays;

/**
 * The stamps of the last write and of two reads for each cell of a piece of memory. Cells are sectors until an access
 * splits one, and each kind of stamp takes room only once there is one.
 */
final class Page {
    static final int BYTES = 1 << 10;

    private static final int SECTOR_SHIFT = 5;
    private static final long[] NONE = {};

    private int shift = SECTOR_SHIFT;
    private long[] writes = NONE;
    private long[] firstReads = NONE;
    private long[] secondReads = NONE;
    private byte[] values = {};

    /** The logarithm of the size of a cell. */
    int shift() {
        return shift;
    }

    /** Makes cells start at both offsets. */
    void splitAt(int from, int to) {
        int needed = Integer.numberOfTrailingZeros(from | to);
        if (needed < shift) {
            writes = split(writes, shift - needed);
            firstReads = split(firstReads, shift - needed);
            secondReads = split(secondReads, shift - needed);
            shift = needed;
        }
    }

    long write(int cell) {
        return get(writes, cell);
    }

    long firstRead(int cell) {
        return get(firstReads, cell);
    }

    long secondRead(int cell) {
        return get(secondReads, cell);
    }

    void setWrite(int cell, long stamp) {
        if (writes.length == 0) {
            writes = newCells();
        }
        writes[cell] = stamp;
    }

    void setFirstRead(int cell, long stamp) {
        if (firstReads.length == 0) {
            firstReads = newCells();
        }
        firstReads[cell] = stamp;
    }

    void setSecondRead(int cell, long stamp) {
        if (secondReads.length == 0) {
            secondReads = newCells();
        }
        secondReads[cell] = stamp;
    }

    void clearReads(int cell) {
        if (firstReads.length != 0) {
            firstReads[cell] = 0;
        }
        if (secondReads.length != 0) {
            secondReads[cell] = 0;
        }
    }

    /** The first byte in which {@code data} differs from what was last stored in a cell, or -1. */
    int firstChange(int cell, byte[] data, int from) {
        int start = cell << shift;
        int size = 1 << shift;
        return Arrays.mismatch(values, start, start + size, data, from, from + size);
    }

    /** Memory itself cannot tell what was stored, since a log is checked after later stores. */
    void store(int offset, byte[] data, int from, int length) {
        if (values.length == 0) {
            values = new byte[BYTES];
        }
        System.arraycopy(data, from, values, offset, length);
    }

    private long[] newCells() {
        return new long[BYTES >> shift];
    }

    private static long get(long[] cells, int cell) {
        return cell < cells.length ? cells[cell] : 0;
    }

    private static long[] split(long[] cells, int times) {
        long[] finer = cells.length == 0 ? NONE : new long[cells.length << times];
        for (int i = 0; i < finer.length; i++) {
            finer[i] = cells[i >> times];
        }
        return finer;
    }
}
