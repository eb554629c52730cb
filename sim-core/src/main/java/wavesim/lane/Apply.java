package wavesim.lane;

import java.util.List;
import wavesim.ir.Primitive;

/** A primitive on words, either once on scalars or for each lane on rows. */
public abstract sealed class Apply extends Step {
    public final Primitive primitive;
    final LaneLoop loop;
    final Operand a;
    final Operand b;
    final Operand c;
    final Operand result;

    private Apply(Primitive primitive, List<Operand> operands, Operand result) {
        super(operands, List.of(result));
        this.primitive = primitive;
        this.loop = LaneLoop.of(primitive);
        this.a = operands.get(0);
        this.b = operands.get(1);
        this.c = operands.get(2);
        this.result = result;
    }

    public static Apply of(Primitive primitive, List<Operand> operands, Operand result) {
        return result.varying() ? new OnRows(primitive, operands, result) : new OnScalars(primitive, operands, result);
    }

    final int undefinedBits(int x, int y, int z, int inX, int inY, int inZ) {
        return (int) primitive
                .definedness()
                .undefinedBits(primitive, wide(x), wide(y), wide(z), wide(inX), wide(inY), wide(inZ));
    }

    private static long wide(int word) {
        return Integer.toUnsignedLong(word);
    }

    private static final class OnScalars extends Apply {
        OnScalars(Primitive primitive, List<Operand> operands, Operand result) {
            super(primitive, operands, result);
        }

        @Override
        public void run(Frame frame) {
            frame.scalars[result.slot()] = loop.word(a.scalar(frame), b.scalar(frame), c.scalar(frame));
        }

        @Override
        protected void spreadUndefined(Frame frame, Shadow shadow) {
            shadow.set(
                    result,
                    undefinedBits(
                            a.scalar(frame),
                            b.scalar(frame),
                            c.scalar(frame),
                            shadow.bits(a),
                            shadow.bits(b),
                            shadow.bits(c)));
        }
    }

    private static final class OnRows extends Apply {
        OnRows(Primitive primitive, List<Operand> operands, Operand result) {
            super(primitive, operands, result);
        }

        @Override
        public void run(Frame frame) {
            loop.words(a.row(frame), b.row(frame), c.row(frame), frame.rows[result.slot()]);
        }

        @Override
        protected void spreadUndefined(Frame frame, Shadow shadow) {
            int[] x = a.row(frame);
            int[] y = b.row(frame);
            int[] z = c.row(frame);
            shadow.define(result);
            for (long rest = shadow.lanes(a) | shadow.lanes(b) | shadow.lanes(c); rest != 0; rest &= rest - 1) {
                int lane = Long.numberOfTrailingZeros(rest);
                shadow.set(
                        result,
                        lane,
                        undefinedBits(
                                x[lane],
                                y[lane],
                                z[lane],
                                shadow.bits(a, lane),
                                shadow.bits(b, lane),
                                shadow.bits(c, lane)));
            }
            shadow.setPadding(
                    result,
                    primitive.definedness().onlyMovesBits()
                            && shadow.isPadding(a)
                            && shadow.isPadding(b)
                            && shadow.isPadding(c));
        }
    }
}
