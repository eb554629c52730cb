package wavesim.lane;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import wavesim.ir.Primitive;

/** The loop that applies a primitive to rows. */
abstract class LaneLoop {
    private static final Map<Primitive, LaneLoop> LOOPS = new ConcurrentHashMap<>();
    private static final byte[] TEMPLATE = templateBytes();

    /**
     * Each primitive gets its own copy of the class {@link LaneLoopTemplate}. The JVM then sees a constant function in each
     * copy, which it inlines and often vectorises, where one shared loop would make a virtual call for each lane.
     */
    static LaneLoop of(Primitive primitive) {
        return LOOPS.computeIfAbsent(primitive, LaneLoop::copyTemplate);
    }

    abstract int word(int a, int b, int c);

    abstract void words(int[] a, int[] b, int[] c, int[] result);

    abstract void pairs(
            int[] aLow, int[] aHigh, int[] bLow, int[] bHigh, int[] cLow, int[] cHigh, int[] low, int[] high);

    private static LaneLoop copyTemplate(Primitive primitive) {
        try {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(TEMPLATE, primitive, true)
                    .lookupClass();
            return (LaneLoop) copy.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot make the loop for " + primitive, e);
        }
    }

    private static byte[] templateBytes() {
        try (InputStream in = Objects.requireNonNull(LaneLoop.class.getResourceAsStream("LaneLoopTemplate.class"))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
