package wavesim.gcn.hazard.wait;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wavesim.gcn.hazard.Placed;
import wavesim.gcn.hazard.RegisterSet;
import wavesim.gcn.hazard.wait.Approaches.Approach;

/** A vector instruction that on some path reads registers fewer than {@code states} wait states after they are written. */
public record EarlyRead(Placed producer, Placed consumer, RegisterSet registers, int states) {
    /** Those that break a rule which hardware is known to need. */
    public static Set<EarlyRead> in(Map<Placed, List<Placed>> successors, WaitRules rules) {
        Set<EarlyRead> reads = new LinkedHashSet<>();
        for (Approach approach : Approaches.in(successors, rules)) {
            Demand demand = approach.demand();
            WaitRule rule = demand.rule();
            int padding = approach.nops().stream().mapToInt(Placed::waitStates).sum();
            RegisterSet registers = rule.shared(demand.producer(), demand.consumer())
                    .intersection(demand.consumer().effects().reads());
            if (padding < demand.missing()
                    && !rule.source().isNote()
                    && rule.first().use().writes()
                    && !rule.second().use().writes()
                    && !demand.consumer().family().isScalar()
                    && !registers.isEmpty()) {
                reads.add(new EarlyRead(demand.producer(), demand.consumer(), registers, demand.needed()));
            }
        }
        return reads;
    }
}
