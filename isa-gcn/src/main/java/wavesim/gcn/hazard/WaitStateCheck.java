package wavesim.gcn.hazard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import wavesim.diag.Finding;
import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.target.Target;

/** Finds the consumers that follow their producers too closely. */
public final class WaitStateCheck implements Check<Map<Placed, Integer>> {
    private final List<WaitRule> rules;

    public WaitStateCheck(Target target) {
        this.rules = WaitRule.of(target);
    }

    @Override
    public Map<Placed, Integer> initial() {
        return Map.of();
    }

    @Override
    public Map<Placed, Integer> after(Map<Placed, Integer> before, Placed consumer, Consumer<Violation> found) {
        Violation worst = null;
        int missing = 0;
        for (Map.Entry<Placed, Integer> producer : before.entrySet()) {
            for (WaitRule rule : rules) {
                MachineInstruction first = producer.getKey().instruction();
                if (rule.states() - producer.getValue() > missing
                        && rule.producer().includes(first)
                        && rule.consumer().includes(consumer.instruction())
                        && rule.link().joins(first, consumer.instruction())) {
                    missing = rule.states() - producer.getValue();
                    worst = violation(rule, producer.getKey(), consumer, producer.getValue());
                }
            }
        }
        if (worst != null) {
            found.accept(worst);
        }
        Map<Placed, Integer> after = new LinkedHashMap<>();
        for (Map.Entry<Placed, Integer> producer : before.entrySet()) {
            int distance = producer.getValue() + missing + consumer.waitStates();
            if (distance < reach(producer.getKey())) {
                after.put(producer.getKey(), distance);
            }
        }
        if (reach(consumer) > 0) {
            after.put(consumer, 0);
        }
        return after;
    }

    @Override
    public Map<Placed, Integer> join(Map<Placed, Integer> a, Map<Placed, Integer> b) {
        Map<Placed, Integer> both = new LinkedHashMap<>(a);
        b.forEach((producer, distance) -> both.merge(producer, distance, Math::min));
        return both;
    }

    private int reach(Placed producer) {
        int reach = 0;
        for (WaitRule rule : rules) {
            if (rule.producer().includes(producer.instruction())) {
                reach = Math.max(reach, rule.states());
            }
        }
        return reach;
    }

    private static Violation violation(WaitRule rule, Placed producer, Placed consumer, int distance) {
        var mend = new Mend.WaitStates(rule.states() - distance);
        String message = "%s needs %d wait states after %s (%s) but has %d; insert '%s' before it"
                .formatted(
                        consumer,
                        rule.states(),
                        producer,
                        producer.site(),
                        distance,
                        mend.instructions().getFirst());
        return new Violation(
                new Finding(Finding.Kind.MISSING_WAIT_STATES, consumer.site(), producer.site(), message)
                        .withRule(rule.id())
                        .withStates(rule.states(), distance),
                mend);
    }
}
