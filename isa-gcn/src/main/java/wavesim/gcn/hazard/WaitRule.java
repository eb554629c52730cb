package wavesim.gcn.hazard;

import static wavesim.gcn.hazard.InstructionClass.DPP;
import static wavesim.gcn.hazard.InstructionClass.VALU_WRITES_EXEC;
import static wavesim.gcn.hazard.InstructionClass.VALU_WRITES_VGPR;
import static wavesim.gcn.target.Feature.MANUAL_WAIT_STATES;

import java.util.List;
import wavesim.gcn.target.Feature;
import wavesim.gcn.target.Target;

/**
 * A pair of instructions that hardware does not interlock.
 *
 * @param states how many wait states must lie between the two: an instruction is one, and {@code s_nop N} is N + 1
 * @param feature the targets that the rule holds on
 * @param source where the rule is documented
 */
public record WaitRule(
        String id,
        InstructionClass producer,
        InstructionClass consumer,
        Link link,
        int states,
        Feature feature,
        String source) {
    private static final String MANUAL = "ISA manuals, section 4.5";

    public static final List<WaitRule> ALL = List.of(
            new WaitRule("exec-then-dpp", VALU_WRITES_EXEC, DPP, Link.ANY, 5, MANUAL_WAIT_STATES, MANUAL),
            new WaitRule("vgpr-then-dpp", VALU_WRITES_VGPR, DPP, Link.PERMUTED_OPERAND, 2, MANUAL_WAIT_STATES, MANUAL));

    public static List<WaitRule> of(Target target) {
        return ALL.stream().filter(rule -> target.has(rule.feature)).toList();
    }

    /** Such as "a VALU write of EXEC, then a DPP instruction". */
    public String description() {
        return producer.description() + ", then " + consumer.description() + link.description();
    }
}
