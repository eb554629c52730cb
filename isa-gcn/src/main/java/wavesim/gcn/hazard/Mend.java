package wavesim.gcn.hazard;

import java.util.ArrayList;
import java.util.List;

/** What to insert just before the instruction that suffers. */
public sealed interface Mend {
    /** The instructions to insert, as assembly. */
    List<String> instructions();

    /** No insertion helps; the finding's message says what does. */
    record ByHand() implements Mend {
        @Override
        public List<String> instructions() {
            return List.of();
        }
    }

    /** This many wait states. Any other instruction that is inserted there is one of them. */
    record WaitStates(int count) implements Mend {
        public static final int MOST_IN_ONE_NOP = 16;

        @Override
        public List<String> instructions() {
            List<String> nops = new ArrayList<>();
            for (int left = count; left > 0; left -= MOST_IN_ONE_NOP) {
                nops.add("s_nop " + (Math.min(left, MOST_IN_ONE_NOP) - 1));
            }
            return nops;
        }
    }

    /** An {@code s_waitcnt} until each counter is at most its value here. */
    record Waitcnt(int vm, int exp, int lgkm) implements Mend {
        /** For a counter that need not fall. */
        public static final int ANY = Integer.MAX_VALUE;

        /** The one wait that does the work of both. */
        public Waitcnt and(Waitcnt other) {
            return new Waitcnt(Math.min(vm, other.vm), Math.min(exp, other.exp), Math.min(lgkm, other.lgkm));
        }

        @Override
        public List<String> instructions() {
            return List.of("s_waitcnt" + field("vmcnt", vm) + field("expcnt", exp) + field("lgkmcnt", lgkm));
        }

        private static String field(String counter, int value) {
            return value == ANY ? "" : " " + counter + "(" + value + ")";
        }
    }
}
