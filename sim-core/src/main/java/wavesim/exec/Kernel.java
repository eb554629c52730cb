package wavesim.exec;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import wavesim.diag.Site;
import wavesim.ir.Block;
import wavesim.ir.BlockBuilder;
import wavesim.jit.HotCompiler;
import wavesim.lane.Step;
import wavesim.launch.KernelInfo;
import wavesim.spi.Program;

/** A program with the plans made for it so far. It outlives launches, so that later ones find its code compiled. */
public final class Kernel {
    private final String file;
    private final KernelInfo info;
    private final Program program;
    private final Optional<HotCompiler> compiler;
    private final Map<Long, Plan> plans = new ConcurrentHashMap<>();
    private final @Nullable Sequences<?> sequences;
    private final Plan entry;

    /** Without a compiler, all its code stays in the plain tier. */
    public Kernel(String file, KernelInfo info, Program program, Optional<HotCompiler> compiler) {
        this.file = file;
        this.info = info;
        this.program = program;
        this.compiler = compiler;
        this.sequences = program.sequenceCheck()
                .<Sequences<?>>map(check -> new Sequences<>(check, program))
                .orElse(null);
        this.entry = planAt(program.entry());
    }

    public KernelInfo info() {
        return info;
    }

    public Program program() {
        return program;
    }

    Plan entry() {
        return entry;
    }

    @Nullable
    Sequences<?> sequences() {
        return sequences;
    }

    Plan planAt(long location) {
        Plan plan = plans.get(location);
        if (plan != null) {
            return plan;
        }
        synchronized (program) {
            int id = plans.size();
            return plans.computeIfAbsent(location, _ -> lower(id, location));
        }
    }

    private Plan lower(int id, long location) {
        BlockBuilder builder = new BlockBuilder(location, info.waveSize());
        program.lower(location, builder);
        Block block = builder.build();
        List<Step> steps = Planner.plan(block, info.waveSize());
        int runsUntilHot = compiler.map(it -> it.runsUntilHot(steps)).orElse(0);
        return new Plan(
                id,
                block,
                steps,
                Site.inText(file, 0, 0),
                runsUntilHot,
                plan -> compiler.orElseThrow().submit(steps, info.waveSize(), plan::install));
    }
}
