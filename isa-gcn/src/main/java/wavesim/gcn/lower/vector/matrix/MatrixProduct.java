package wavesim.gcn.lower.vector.matrix;

import wavesim.fp.FloatFormat;
import wavesim.gcn.lower.vector.math.ElementFormat;
import wavesim.ir.WaveFunction;

/**
 * {@code D = A * B + C} over a whole wave. Its inputs are the rows of A, of B and of C, in that order.
 *
 * <p>With f32 and f64 inputs, a sum is a chain of fused multiply-adds in order of depth. Narrower products are summed in
 * double precision and rounded once, which is exact for integers.
 */
public record MatrixProduct(MatrixShape shape, Factor a, Factor b, ElementFormat sums) implements WaveFunction {
    /** Those of the largest factors, 32 by 64 and 16 by 128. */
    private static final int MAX_ELEMENTS = 2048;

    private static final ThreadLocal<double[][]> UNPACKED = ThreadLocal.withInitial(() -> new double[2][MAX_ELEMENTS]);

    /** How many registers C and D take. */
    public int outputWords() {
        return shape.outputItems() * wordsPerSum();
    }

    @Override
    public void apply(long activeLanes, int[][] inputs, int[][] outputs) {
        double[][] unpacked = UNPACKED.get();
        a.unpack(shape, inputs, 0, unpacked[0]);
        b.unpack(shape, inputs, a.rows(shape), unpacked[1]);
        int firstOfC = firstRowOfC();
        int bits = sums.bits();
        boolean single = a.format() instanceof ElementFormat.Standard input
                && input.unit().format() == FloatFormat.F32;
        for (int line = 0; line < shape.lines(); line++) {
            int block = line / shape.size();
            int firstLane = shape.outputLane(block, line % shape.size(), height());
            int item = shape.outputItem(block, line % shape.size(), height());
            for (int column = 0; column < shape.size(); column++) {
                int lane = firstLane + column;
                double addend = sums.value(Factor.element(inputs, firstOfC, lane, item, bits));
                long sum = sums.encode(dot(unpacked, line, block * shape.size() + column, addend, single));
                if (bits == Long.SIZE) {
                    outputs[2 * item][lane] = (int) sum;
                    outputs[2 * item + 1][lane] = (int) (sum >> Integer.SIZE);
                } else {
                    outputs[item][lane] = (int) sum;
                }
            }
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

    private double dot(double[][] unpacked, int lineOfA, int lineOfB, double addend, boolean single) {
        int depth = shape.depth();
        double[] left = unpacked[0];
        double[] right = unpacked[1];
        double sum = addend;
        for (int k = 0; k < depth; k++) {
            double x = left[lineOfA * depth + k];
            double y = right[lineOfB * depth + k];
            sum = single ? Math.fma((float) x, (float) y, (float) sum) : Math.fma(x, y, sum);
        }
        return sum;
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
