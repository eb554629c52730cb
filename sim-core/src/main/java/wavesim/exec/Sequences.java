package wavesim.exec;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import wavesim.diag.Finding;
import wavesim.diag.Site;
import wavesim.spi.SequenceCheck;

/** Memoises a program's {@link SequenceCheck}, so that a wave pays for it only on a path that none has taken before. */
final class Sequences<S> {
    /** Loads that branches skip can give every wave a path of its own, so the tables start afresh at this size. */
    private static final int MOST_TRANSITIONS = 1 << 16;

    /** Equal states share one of these, which is quick to hash and to compare however large they are. */
    static final class Interned {
        private final Object state;

        Interned(Object state) {
            this.state = state;
        }
    }

    /** What happens when a block runs in a state. */
    record Transition(Interned from, Interned to, List<Finding> findings, int @Nullable [] missingStates) {}

    private record Key(Plan plan, Interned from) {}

    private final SequenceCheck<S> check;
    private final Object lock;
    private final Interned initial;
    private final Map<Object, Interned> states = new HashMap<>();
    private final Map<Key, Transition> transitions = new ConcurrentHashMap<>();

    /** The check runs under {@code lock}, as lowering does. */
    Sequences(SequenceCheck<S> check, Object lock) {
        this.check = check;
        this.lock = lock;
        this.initial = intern(check.initialState());
    }

    /** What happens in a block after {@code previous}. */
    @SuppressWarnings("ReferenceEquality") // States are interned.
    Transition transition(@Nullable Transition previous, Plan plan) {
        Interned state = previous == null ? initial : previous.to();
        Transition transition = plan.usualTransition;
        if (transition == null || transition.from() != state) {
            transition = lookUp(new Key(plan, state));
            plan.usualTransition = transition;
        }
        return transition;
    }

    /** Takes a wave through a block, after {@code previous}, and reports what is found there. */
    Transition follow(Wave wave, @Nullable Transition previous, Plan plan) {
        Transition transition = transition(previous, plan);
        for (int i = 0; i < transition.findings().size() && wave.tracked; i++) {
            wave.sm().findings().add(transition.findings().get(i), wave);
        }
        return transition;
    }

    SequenceCheck.Review review(Optional<Map<Site, Long>> cycles) {
        synchronized (lock) {
            return check.review(cycles);
        }
    }

    private Transition lookUp(Key key) {
        Transition known = transitions.get(key);
        if (known != null) {
            return known;
        }
        synchronized (lock) {
            if (transitions.size() >= MOST_TRANSITIONS) {
                transitions.clear();
                states.clear();
            }
            return transitions.computeIfAbsent(key, this::compute);
        }
    }

    @SuppressWarnings("unchecked") // Only the check's own states are interned.
    private Transition compute(Key key) {
        SequenceCheck.Outcome<S> outcome = check.across(key.plan().block(), (S) key.from().state);
        Interned outgoing = intern(outcome.outgoing());
        boolean lacksStates = Arrays.stream(outcome.missingStates()).anyMatch(missing -> missing > 0);
        return new Transition(key.from(), outgoing, outcome.findings(), lacksStates ? outcome.missingStates() : null);
    }

    private Interned intern(S state) {
        return states.computeIfAbsent(state, Interned::new);
    }
}
