package wavesim.gcn.lower.vector.matrix;

import wavesim.fp.FloatFormat;
import wavesim.gcn.lower.vector.math.ElementFormat;
import wavesim.ir.WaveFunction;

/**
 * {@code D = A * B + C} over a whole wave. Its inputs are the rows of A, of B and of C, in that order.
 *
 * <p>With f32 and f64 inputs, a sum is a chain of fused multiply-adds in order of depth. Narrower products are summed in
 * double precision and rounded once, which is exact for integers.
 *
 * @param saturates whether a 32-bit sum that overflows becomes the nearest finite value; f32 inputs are then summed like
 *     narrower ones
 */
public record MatrixProduct(MatrixShape shape, Factor a, Factor b, ElementFormat sums, boolean saturates)
        implements WaveFunction {
    /** Those of the largest factors, 32 by 64 and 16 by 128. */
    private static final int MAX_ELEMENTS = 2048;

    private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

    /** A and B, line after line, and one row of sums. */
    private static final class Scratch {
        final double[] left = new double[MAX_ELEMENTS];
        final double[] right = new double[MAX_ELEMENTS];
        final double[] row = new double[MatrixShape.LANES];
    }

    /** How many registers C and D take. */
    public int outputWords() {
        return shape.outputItems() * wordsPerSum();
    }

    @Override
    public void apply(long activeLanes, int[][] inputs, int[][] outputs) {
        Scratch scratch = SCRATCH.get();
        a.unpack(shape, inputs, 0, scratch.left);
        b.unpack(shape, inputs, a.rows(shape), scratch.right);
        int firstOfC = firstRowOfC();
        boolean single = !saturates
                && a.format() instanceof ElementFormat.Standard input
                && input.unit().format() == FloatFormat.F32;
        for (int line = 0; line < shape.lines(); line++) {
            int block = line / shape.size();
            int firstLane = shape.outputLane(block, line % shape.size(), height());
            int word = shape.outputItem(block, line % shape.size(), height()) * wordsPerSum();
            load(inputs, firstOfC + word, firstLane, scratch.row);
            accumulate(scratch, line, block * shape.size(), single);
            store(scratch.row, outputs, word, firstLane);
        }
    }

    /** An element of D is undefined if its row of A, its column of B or its element of C holds an undefined bit. */
    @Override
    public void spreadUndefined(long activeLanes, int[][] inputs, int[][] undefinedIn, int[][] undefinedOut) {
        long rows = a.undefinedLines(shape, undefinedIn, 0);
        long columns = b.undefinedLines(shape, undefinedIn, a.rows(shape));
        for (int line = 0; line < shape.lines(); line++) {
            int block = line / shape.size();
            int firstLane = shape.outputLane(block, line % shape.size(), height());
            int item = shape.outputItem(block, line % shape.size(), height());
            for (int column = 0; column < shape.size(); column++) {
                int lane = firstLane + column;
                long fromFactors = (rows >> line | columns >> (block * shape.size() + column)) & 1;
                long fromAddend = Factor.element(undefinedIn, firstRowOfC(), lane, item, sums.bits());
                for (int word = 0; word < wordsPerSum(); word++) {
                    undefinedOut[item * wordsPerSum() + word][lane] = (fromFactors | fromAddend) == 0 ? 0 : -1;
                }
            }
        }
    }

    // Plain f32 sums are by far the most common, so they bypass the general conversions.

    private void load(int[][] rows, int first, int firstLane, double[] row) {
        boolean plain = sums.equals(ElementFormat.F32);
        for (int column = 0; column < shape.size(); column++) {
            int lane = firstLane + column;
            row[column] = plain
                    ? Float.intBitsToFloat(rows[first][lane])
                    : sums.value(Factor.element(rows, first, lane, 0, sums.bits()));
        }
    }

    private void store(double[] row, int[][] rows, int first, int firstLane) {
        boolean plain = sums.equals(ElementFormat.F32);
        boolean wide = wordsPerSum() == 2;
        for (int column = 0; column < shape.size(); column++) {
            double sum = saturates ? saturated(row[column]) : row[column];
            long bits = plain && !Double.isNaN(sum) ? Float.floatToRawIntBits((float) sum) : sums.encode(sum);
            rows[first][firstLane + column] = (int) bits;
            if (wide) {
                rows[first + 1][firstLane + column] = (int) (bits >> Integer.SIZE);
            }
        }
    }

    private double saturated(double sum) {
        if (sums.equals(ElementFormat.I32)) {
            return Math.clamp(sum, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        return Double.isFinite(sum) ? Math.clamp(sum, -Float.MAX_VALUE, Float.MAX_VALUE) : sum;
    }

    /** Four columns at a time, since one chain of multiply-adds would leave the host waiting. */
    private void accumulate(Scratch scratch, int lineOfA, int firstLineOfB, boolean single) {
        int depth = shape.depth();
        double[] right = scratch.right;
        double[] row = scratch.row;
        for (int column = 0; column < shape.size(); column += 4) {
            int start = (firstLineOfB + column) * depth;
            double first = row[column];
            double second = row[column + 1];
            double third = row[column + 2];
            double fourth = row[column + 3];
            for (int k = 0; k < depth; k++) {
                double x = scratch.left[lineOfA * depth + k];
                first = fma(x, right[start + k], first, single);
                second = fma(x, right[start + depth + k], second, single);
                third = fma(x, right[start + 2 * depth + k], third, single);
                fourth = fma(x, right[start + 3 * depth + k], fourth, single);
            }
            row[column] = first;
            row[column + 1] = second;
            row[column + 2] = third;
            row[column + 3] = fourth;
        }
    }

    private static double fma(double x, double y, double sum, boolean single) {
        return single ? Math.fma((float) x, (float) y, (float) sum) : Math.fma(x, y, sum);
    }

    private int firstRowOfC() {
        return a.rows(shape) + b.rows(shape);
    }

    private int wordsPerSum() {
        return sums.bits() / Integer.SIZE;
    }

    /** How many consecutive rows of D a lane holds. */
    private int height() {
        return sums.bits() == Long.SIZE ? 1 : 4;
    }
}
