package wavesim.lane;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import wavesim.ir.IntOp;
import wavesim.ir.Primitive;

/** Never loaded under its own name: see {@link LaneLoop#of}. */
final class LaneLoopTemplate extends LaneLoop {
    private static final Primitive PRIMITIVE = primitive();
    private static final IntOp.OnWords ON_WORDS = IntOp.definitionOf(PRIMITIVE);

    @Override
    int word(int a, int b, int c) {
        // Not through applyToWords: the JVM compiles that shared method for all primitives at once, too big to inline.
        return PRIMITIVE instanceof IntOp
                ? ON_WORDS.apply(a, b, c)
                : (int) PRIMITIVE.apply(Words.join(a, 0), Words.join(b, 0), Words.join(c, 0));
    }

    @Override
    void words(int[] a, int[] b, int[] c, int[] result) {
        for (int lane = 0; lane < result.length; lane++) {
            result[lane] = word(a[lane], b[lane], c[lane]);
        }
    }

    @Override
    void pairs(int[] aLow, int[] aHigh, int[] bLow, int[] bHigh, int[] cLow, int[] cHigh, int[] low, int[] high) {
        for (int lane = 0; lane < low.length; lane++) {
            long result = PRIMITIVE.apply(
                    Words.join(aLow[lane], aHigh[lane]),
                    Words.join(bLow[lane], bHigh[lane]),
                    Words.join(cLow[lane], cHigh[lane]));
            low[lane] = (int) result;
            high[lane] = Words.high(result);
        }
    }

    private static Primitive primitive() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Primitive.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read the loop's primitive", e);
        }
    }
}
