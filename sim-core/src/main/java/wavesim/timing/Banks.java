package wavesim.timing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts the passes that an access takes through the banks of shared memory. Adjacent lanes that together could fill the
 * banks once form a phase, which takes as many passes as the most distinct words that it needs of one bank. One thread
 * uses it.
 */
final class Banks {
    private static final int BANK_BYTES = 4;
    private static final int MEMO_BITS = 7;

    private final int banks;
    private final int[] units = new int[Long.SIZE];
    private final int[] depths;

    /** Kernels use few patterns, and comparing one is far quicker than counting it again. */
    private final @Nullable Pattern[] memo = new Pattern[1 << MEMO_BITS];

    private static final class Pattern {
        int[] bases = {};
        long lanes;
        int shape;
        int passes;
    }

    Banks(int banks) {
        this.banks = banks;
        this.depths = new int[banks];
    }

    /**
     * The passes of an access.
     *
     * @param bases each lane's address before {@code offset} is added
     * @param atomic whether lanes take turns even at one address
     */
    int passes(int[] bases, long lanes, int offset, int bytes, boolean atomic) {
        int unitBytes = Math.clamp(Integer.highestOneBit(2 * bytes - 1), BANK_BYTES, banks * BANK_BYTES);
        // Whole units of the offset only rotate the banks.
        int rest = offset & (unitBytes - 1);
        int shape = (unitBytes + rest) * 2 + (atomic ? 1 : 0);
        int hash = ((bases[0] * 31 + bases[bases.length - 1]) * 31 + Long.hashCode(lanes * 31)) * 0x9e3779b1;
        int place = hash >>> (Integer.SIZE - MEMO_BITS);
        Pattern pattern = memo[place];
        if (pattern == null) {
            pattern = new Pattern();
            memo[place] = pattern;
        }
        if (pattern.lanes != lanes || pattern.shape != shape || !Arrays.equals(pattern.bases, bases)) {
            if (pattern.bases.length != bases.length) {
                pattern.bases = new int[bases.length];
            }
            System.arraycopy(bases, 0, pattern.bases, 0, bases.length);
            pattern.lanes = lanes;
            pattern.shape = shape;
            pattern.passes = count(bases, lanes, rest, unitBytes, atomic);
        }
        return pattern.passes;
    }

    /** A unit is the run of banks that one lane reads; a phase has as many lanes as there are such runs. */
    private int count(int[] bases, long lanes, int offset, int unitBytes, boolean atomic) {
        int runs = banks * BANK_BYTES / unitBytes;
        int unitShift = Integer.numberOfTrailingZeros(unitBytes);
        int passes = 0;
        for (int first = 0; first < bases.length; first += runs) {
            Arrays.fill(depths, 0, runs, 0);
            int distinct = 0;
            int deepest = 0;
            for (long rest = lanes >>> first & -1L >>> -runs; rest != 0; rest &= rest - 1) {
                int unit = (bases[first + Long.numberOfTrailingZeros(rest)] + offset) >>> unitShift;
                int run = unit & (runs - 1);
                if (atomic || depths[run] == 0 || !seen(unit, distinct)) {
                    units[distinct++] = unit;
                    deepest = Math.max(deepest, ++depths[run]);
                }
            }
            passes += deepest;
        }
        return passes;
    }

    private boolean seen(int unit, int distinct) {
        for (int i = distinct - 1; i >= 0; i--) {
            if (units[i] == unit) {
                return true;
            }
        }
        return false;
    }
}
