package wavesim.workloads.data;

import java.util.List;

/** How a buffer differs from what was expected: {@code differing} of its {@code count} elements, and the first few. */
public record Mismatch(long differing, long count, List<Difference> first) {
    public String summary() {
        return differing + " of " + count + " elements " + (differing == 1 ? "differs" : "differ");
    }

    /** One wrong element. */
    public record Difference(long index, String got, String want) {
        @Override
        public String toString() {
            return "[" + index + "] got " + got + ", want " + want;
        }
    }
}
