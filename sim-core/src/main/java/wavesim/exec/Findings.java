package wavesim.exec;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wavesim.diag.Finding;
import wavesim.diag.Site;

/** Findings, kept once for each kind and site, with a count. */
public final class Findings {
    private record Key(Finding.Kind kind, Site site) {}

    private static final class Tally {
        final @Nullable Site other;
        final String message;
        long count;

        Tally(@Nullable Site other, String message) {
            this.other = other;
            this.message = message;
        }
    }

    private final Map<Key, Tally> tallies = new LinkedHashMap<>();

    /** The message is made only the first time. */
    public void add(Finding.Kind kind, Site site, @Nullable Site other, Supplier<String> message) {
        tallies.computeIfAbsent(new Key(kind, site), _ -> new Tally(other, message.get())).count++;
    }

    public void addAll(Findings others) {
        others.tallies.forEach((key, tally) ->
                tallies.computeIfAbsent(key, _ -> new Tally(tally.other, tally.message)).count += tally.count);
    }

    /** In the order of the code. */
    public List<Finding> toList() {
        return tallies.entrySet().stream()
                .map(entry -> new Finding(
                        entry.getKey().kind(),
                        entry.getKey().site(),
                        entry.getValue().other,
                        entry.getValue().message,
                        entry.getValue().count))
                .sorted(Comparator.comparingInt(
                                (Finding finding) -> finding.site().line())
                        .thenComparingLong(finding -> finding.site().offset()))
                .toList();
    }

    /** A mask in words, such as {@code lanes 0-3, 8}. */
    public static String lanes(long mask) {
        StringJoiner ranges = new StringJoiner(", ", Long.bitCount(mask) == 1 ? "lane " : "lanes ", "");
        long rest = mask;
        while (rest != 0) {
            int first = Long.numberOfTrailingZeros(rest);
            int length = Long.numberOfTrailingZeros(~(rest >>> first));
            ranges.add(length == 1 ? Integer.toString(first) : first + "-" + (first + length - 1));
            rest &= rest + Long.lowestOneBit(rest);
        }
        return ranges.toString();
    }
}
