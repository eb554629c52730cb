package wavesim.gcn.hazard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import wavesim.diag.Finding;
import wavesim.gcn.abi.LoadedCode;
import wavesim.ir.Block;
import wavesim.spi.SequenceCheck;

/** Takes a {@link Check} through the blocks that waves run. */
public final class RunningChecks<S> implements SequenceCheck<S> {
    private final Check<S> check;
    private final LoadedCode code;
    private final Map<Long, Placed> decoded = new HashMap<>();

    public RunningChecks(Check<S> check, LoadedCode code) {
        this.check = check;
        this.code = code;
    }

    @Override
    public S initialState() {
        return check.initial();
    }

    @Override
    public Outcome<S> across(Block block, S incoming) {
        List<Finding> findings = new ArrayList<>();
        int[] missingStates = new int[block.instructions().size()];
        List<Violation> violations = new ArrayList<>();
        Consumer<Violation> found = violations::add;
        S state = incoming;
        for (int i = 0; i < missingStates.length; i++) {
            state = check.after(state, at(block.instructions().get(i).site().offset()), found);
            for (Violation violation : violations) {
                findings.add(violation.finding());
                if (violation.mend() instanceof Mend.WaitStates(int count)
                        && !violation.finding().isNote()) {
                    missingStates[i] = Math.max(missingStates[i], count);
                }
            }
            violations.clear();
        }
        return new Outcome<>(state, findings, missingStates);
    }

    private Placed at(long offset) {
        Placed placed = decoded.get(offset);
        if (placed == null) {
            long address = code.address() + offset;
            placed = new Placed(code.instructionAt(address), code.siteAt(address));
            decoded.put(offset, placed);
        }
        return placed;
    }
}
