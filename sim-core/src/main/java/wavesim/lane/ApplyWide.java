package wavesim.lane;

import java.util.List;
import wavesim.ir.Primitive;

/** A primitive on three pairs of words, giving a pair. */
public final class ApplyWide extends Step {
    public final Primitive primitive;
    private final LaneLoop loop;
    private final Operand[] words;
    private final Operand low;
    private final Operand high;

    public ApplyWide(Primitive primitive, List<Operand> words, List<Operand> result) {
        super(words, result);
        this.primitive = primitive;
        this.loop = LaneLoop.of(primitive);
        this.words = words.toArray(Operand[]::new);
        this.low = result.get(0);
        this.high = result.get(1);
    }

    @Override
    public void run(Frame frame) {
        if (low.varying()) {
            loop.pairs(
                    words[0].row(frame),
                    words[1].row(frame),
                    words[2].row(frame),
                    words[3].row(frame),
                    words[4].row(frame),
                    words[5].row(frame),
                    low.row(frame),
                    high.row(frame));
        } else {
            long result = primitive.apply(value(frame, 0, 0), value(frame, 2, 0), value(frame, 4, 0));
            frame.scalars[low.slot()] = (int) result;
            frame.scalars[high.slot()] = Words.high(result);
        }
    }

    @Override
    protected void spreadUndefined(Frame frame, Shadow shadow) {
        defineOutputs(shadow);
        if (!low.varying()) {
            long bits = undefinedResult(frame, 0);
            shadow.set(low, (int) bits);
            shadow.set(high, Words.high(bits));
            return;
        }
        for (int lane = 0; lane < frame.width; lane++) {
            long bits = undefinedResult(frame, lane);
            shadow.set(low, lane, (int) bits);
            shadow.set(high, lane, Words.high(bits));
        }
    }

    private long undefinedResult(Frame frame, int lane) {
        Shadow shadow = frame.shadow();
        return primitive
                .definedness()
                .undefinedBits(
                        primitive,
                        value(frame, 0, lane),
                        value(frame, 2, lane),
                        value(frame, 4, lane),
                        undefined(shadow, 0, lane),
                        undefined(shadow, 2, lane),
                        undefined(shadow, 4, lane));
    }

    private long value(Frame frame, int first, int lane) {
        return low.varying()
                ? Words.join(words[first].row(frame)[lane], words[first + 1].row(frame)[lane])
                : frame.pair(words[first], words[first + 1]);
    }

    private long undefined(Shadow shadow, int first, int lane) {
        return low.varying()
                ? Words.join(shadow.bits(words[first], lane), shadow.bits(words[first + 1], lane))
                : shadow.bits(words[first], words[first + 1]);
    }
}
