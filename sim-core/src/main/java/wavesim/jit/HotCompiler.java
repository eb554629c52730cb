package wavesim.jit;

import java.util.List;
import java.util.function.Consumer;
import wavesim.lane.Step;

/** Compiles hot blocks. */
public final class HotCompiler {
    public static HotCompiler shared() {
        return new HotCompiler();
    }

    public int runsUntilHot(List<Step> steps) {
        return 0;
    }

    public void submit(List<Step> steps, int width, Consumer<List<Step>> install) {}
}
