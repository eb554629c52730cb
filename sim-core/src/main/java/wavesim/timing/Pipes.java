package wavesim.timing;

import java.util.ArrayList;
import java.util.List;
import wavesim.gpu.Pipeline;
import wavesim.ir.Unit;

/** Numbers the pipes and ports that a GPU's file names. */
final class Pipes {
    /** The pipe, with a port of its own, of steps that take no time. */
    static final int FREE = 0;

    private final List<String> pipes = new ArrayList<>(List.of(""));
    private final List<String> ports = new ArrayList<>(List.of(""));
    private final Pipeline pipeline;

    Pipes(Pipeline pipeline) {
        this.pipeline = pipeline;
        for (Pipeline.UnitTiming unit : pipeline.units().values()) {
            if (!pipes.contains(unit.pipe())) {
                pipes.add(unit.pipe());
                ports.add(unit.port());
            }
        }
    }

    int of(Unit unit) {
        return unit == Unit.FOLDED ? FREE : pipes.indexOf(pipeline.of(unit).pipe());
    }

    /** For each pipe, the number of its port, which is below the number of pipes. */
    int[] ports() {
        int[] numbers = new int[pipes.size()];
        for (int pipe = 0; pipe < numbers.length; pipe++) {
            numbers[pipe] = ports.indexOf(ports.get(pipe));
        }
        return numbers;
    }
}
