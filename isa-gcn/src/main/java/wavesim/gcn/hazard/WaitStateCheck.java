package wavesim.gcn.hazard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wavesim.diag.Finding;
import wavesim.diag.Site;
import wavesim.gcn.abi.LoadedCode;
import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.target.Target;
import wavesim.ir.Block;
import wavesim.spi.SequenceCheck;

/** Finds the consumers that follow their producers too closely, within a block and from the blocks before it. */
public final class WaitStateCheck implements SequenceCheck<List<WaitStateCheck.Pending>> {
    /** Hardware reads only these bits of the operand of {@code s_nop}. */
    private static final int NOP_MASK = 0xf;

    /**
     * A producer that a consumer could not yet follow.
     *
     * @param rule an index into the target's rules
     * @param missing the wait states that have yet to pass
     */
    public record Pending(int rule, long producerAddress, int missing) {}

    private final List<WaitRule> rules;
    private final LoadedCode code;

    public WaitStateCheck(Target target, LoadedCode code) {
        this.rules = WaitRule.of(target);
        this.code = code;
    }

    @Override
    public List<Pending> initialState() {
        return List.of();
    }

    @Override
    public Outcome<List<Pending>> across(Block block, List<Pending> incoming) {
        var findings = new ArrayList<Finding>();
        int[] missingStates = new int[block.instructions().size()];
        List<Pending> pending = incoming;
        for (int i = 0; i < missingStates.length; i++) {
            Site site = block.instructions().get(i).site();
            long address = code.address() + site.offset();
            MachineInstruction instruction = code.instructionAt(address);
            Pending violated = worstViolation(pending, instruction);
            if (violated != null) {
                missingStates[i] = violated.missing();
                findings.add(finding(violated, site));
            }
            // The missing states count as inserted, so that one fault is one finding.
            pending = after(pending, missingStates[i] + statesOf(instruction));
            for (int rule = 0; rule < rules.size(); rule++) {
                if (rules.get(rule).producer().includes(instruction)) {
                    pending.add(new Pending(rule, address, rules.get(rule).states()));
                }
            }
        }
        return new Outcome<>(List.copyOf(pending), findings, missingStates);
    }

    private @Nullable Pending worstViolation(List<Pending> pending, MachineInstruction consumer) {
        Pending worst = null;
        for (Pending candidate : pending) {
            WaitRule rule = rules.get(candidate.rule());
            if ((worst == null || candidate.missing() > worst.missing())
                    && rule.consumer().includes(consumer)
                    && rule.link().joins(code.instructionAt(candidate.producerAddress()), consumer)) {
                worst = candidate;
            }
        }
        return worst;
    }

    private static int statesOf(MachineInstruction instruction) {
        return instruction.opcode().name().equals("s_nop") ? (instruction.get(Modifier.SIMM16) & NOP_MASK) + 1 : 1;
    }

    private static List<Pending> after(List<Pending> pending, int states) {
        var remaining = new ArrayList<Pending>();
        for (Pending producer : pending) {
            if (producer.missing() > states) {
                remaining.add(new Pending(producer.rule(), producer.producerAddress(), producer.missing() - states));
            }
        }
        return remaining;
    }

    private Finding finding(Pending violated, Site consumer) {
        WaitRule rule = rules.get(violated.rule());
        Site producer = code.siteAt(violated.producerAddress());
        String message = "'%s' needs %d wait states after '%s' (%s) but has %d; insert 's_nop %d' before it [%s: %s]"
                .formatted(
                        consumer.text(),
                        rule.states(),
                        producer.text(),
                        producer,
                        rule.states() - violated.missing(),
                        violated.missing() - 1,
                        rule.id(),
                        rule.description());
        return new Finding(Finding.Kind.MISSING_WAIT_STATES, consumer, producer, message);
    }
}
