package wavesim.cli.report;

import static wavesim.cli.report.Columns.number;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import wavesim.launch.Sleeps;

/** A launch's sleeps, for people. */
final class SleepHistograms {
    private SleepHistograms() {}

    static void addTo(Columns text, Sleeps sleeps) {
        if (sleeps.asked().isEmpty()) {
            return;
        }
        Map<Long, List<String>> lengths = new TreeMap<>();
        fill(lengths, sleeps.asked(), 1);
        fill(lengths, sleeps.actual(), 2);
        text.rows("sleeps", table(List.of("ns", "lanes asked", "lanes slept"), lengths.values()));
        text.rows(
                "wake groups",
                table(
                        List.of("lanes", "count"),
                        sleeps.wakeGroups().stream()
                                .map(bucket -> List.of(range(bucket), number(bucket.count())))
                                .toList()));
    }

    private static void fill(Map<Long, List<String>> rows, List<Sleeps.Bucket> buckets, int column) {
        for (Sleeps.Bucket bucket : buckets) {
            rows.computeIfAbsent(bucket.from(), _ -> Arrays.asList(range(bucket), "0", "0"))
                    .set(column, number(bucket.count()));
        }
    }

    private static List<String> table(List<String> heading, Collection<List<String>> body) {
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        rows.addAll(body);
        return Columns.aligned(1, rows);
    }

    private static String range(Sleeps.Bucket bucket) {
        return number(bucket.from()) + (bucket.to() > bucket.from() ? " to " + number(bucket.to()) : "");
    }
}
