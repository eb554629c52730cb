package wavesim.exec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import wavesim.diag.Finding;
import wavesim.diag.Site;

/** Where the waves of a launch are, gathered by instruction, for the finding that ends it. */
final class Whereabouts {
    private static final int WAVES_NAMED = 4;

    private record Spot(boolean waiting, Site site) {}

    private final Map<Spot, Map<Wave, Long>> spots = new LinkedHashMap<>();

    /** The finding's site where no wave is resident. */
    private final Site entry;

    Whereabouts(Run run) {
        entry = run.kernel().entry().site(0);
    }

    /** Adds a wave as it is now. */
    void add(Wave wave) {
        for (Paths.Place place : wave.paths.places()) {
            if (place.waiting()) {
                waiting(wave, place.lanes(), place.from().exitSite());
            } else {
                boolean hasText = place.next().length() > 0;
                running(
                        wave,
                        place.lanes(),
                        hasText ? place.next().site(0) : place.from().exitSite());
            }
        }
    }

    void running(Wave wave, long lanes, Site site) {
        add(new Spot(false, site), wave, lanes);
    }

    /** At a barrier, or for other lanes. */
    void waiting(Wave wave, long lanes, Site site) {
        add(new Spot(true, site), wave, lanes);
    }

    /** A finding at the instruction where most waves run. Its message is the cause, then the places, then the rest. */
    Finding toFinding(Finding.Kind kind, String cause, String running, String rest) {
        if (spots.isEmpty()) {
            return new Finding(kind, entry, null, cause + rest);
        }
        List<Map.Entry<Spot, Map<Wave, Long>>> sorted = new ArrayList<>(spots.entrySet());
        sorted.sort(Comparator.comparing(
                        (Map.Entry<Spot, Map<Wave, Long>> spot) -> spot.getKey().waiting())
                .thenComparingInt(spot -> -spot.getValue().size()));
        String message = sorted.stream()
                .map(spot -> describe(spot.getKey(), spot.getValue(), running))
                .collect(Collectors.joining("; ", cause + ": ", rest));
        return new Finding(kind, sorted.getFirst().getKey().site(), null, message);
    }

    private void add(Spot spot, Wave wave, long lanes) {
        spots.computeIfAbsent(spot, _ -> new LinkedHashMap<>()).merge(wave, lanes, (some, more) -> some | more);
    }

    private static String describe(Spot spot, Map<Wave, Long> waves, String running) {
        StringJoiner names = new StringJoiner("; ", " (", ")");
        waves.entrySet().stream().limit(WAVES_NAMED).forEach(wave -> names.add(name(wave.getKey(), wave.getValue())));
        if (waves.size() > WAVES_NAMED) {
            names.add("and " + (waves.size() - WAVES_NAMED) + " more");
        }
        return waves.size() + (waves.size() == 1 ? " wave " : " waves ") + (spot.waiting() ? "waiting" : running)
                + " at " + spot.site() + names;
    }

    private static String name(Wave wave, long lanes) {
        return wave + (lanes == wave.allLanes() ? "" : ", " + Findings.lanes(lanes));
    }
}
