package wavesim.gcn.hazard.wait;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import wavesim.diag.Gate;
import wavesim.diag.Site;
import wavesim.gcn.encoding.Decoder;
import wavesim.gcn.encoding.InvalidInstructionException;
import wavesim.gcn.encoding.Operand;
import wavesim.gcn.hazard.Placed;
import wavesim.gcn.hazard.RegisterSet;
import wavesim.gcn.hazard.Violation;
import wavesim.gcn.syntax.InstructionAssembler;
import wavesim.gcn.syntax.Tokens;
import wavesim.gcn.target.Target;

/** Straight-line instructions that are checked without being run. */
final class Fragment {
    private Fragment() {}

    static List<Placed> of(Target target, List<String> lines) {
        List<Placed> placed = new ArrayList<>();
        for (String line : lines) {
            var site = new Site("k.s", placed.size() + 1, 1, placed.size(), line, "");
            byte[] bytes = new InstructionAssembler(target)
                    .assemble(new Tokens(site, line), _ -> OptionalLong.empty())
                    .bytes();
            try {
                placed.add(new Placed(new Decoder(target).decode(bytes, 0), site));
            } catch (InvalidInstructionException e) {
                throw new AssertionError(line, e);
            }
        }
        return placed;
    }

    /** With its findings and notes. A wave has 32 SGPRs. */
    static List<Violation> violations(Target target, Gate gate, List<String> lines) {
        var check = new WaitStateCheck(rules(target), gate);
        List<Violation> found = new ArrayList<>();
        Map<Placed, Gap> state = check.initial();
        for (Placed instruction : of(target, lines)) {
            state = check.after(state, instruction, found::add);
        }
        return found;
    }

    static WaitRules rules(Target target) {
        return new WaitRules(target, RegisterSet.of(new Operand.Register(Operand.Bank.SGPR, 30, 2)));
    }
}
