package wavesim.check;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * What waves have released through global memory. Releases are numbered in the order in which they happen, and a wave
 * that has acquired one is taken to know all before it. Only ordered blocks change this, so threads may read it freely.
 */
final class Releases {
    private final Map<Long, History[]> byGroup = new HashMap<>();
    private final Locations locations = new Locations(1 << 12);
    private final int wavesPerGroup;
    private long latest;

    /** A wave's last release, and its earlier ones taken as one. */
    private static final class History {
        int before;
        long release;
        int earlierBefore;
        long firstRelease;

        void add(int time, long number) {
            if (time > before) {
                firstRelease = before == 0 ? number : firstRelease;
                earlierBefore = before;
                before = time;
                release = number;
            }
        }

        boolean covers(int time, long acquired) {
            return time < before && (time < earlierBefore ? firstRelease : release) <= acquired;
        }
    }

    Releases(int wavesPerGroup) {
        this.wavesPerGroup = wavesPerGroup;
    }

    Locations locations() {
        return locations;
    }

    /** Releases what a wave did before one time and the rest of its group before another, and gives the release's number. */
    long add(long group, int wave, int ownBefore, int othersBefore) {
        History[] waves = byGroup.computeIfAbsent(group, _ -> newHistories());
        latest++;
        for (int i = 0; i < waves.length; i++) {
            waves[i].add(i == wave ? ownBefore : othersBefore, latest);
        }
        return latest;
    }

    /** Whether what a wave did at a time is ordered before a wave that has acquired a release. */
    boolean covers(long group, int wave, int time, long acquired) {
        History[] waves = acquired == 0 ? null : byGroup.get(group);
        return waves != null && waves[wave].covers(time, acquired);
    }

    private History[] newHistories() {
        History[] waves = new History[wavesPerGroup];
        Arrays.setAll(waves, _ -> new History());
        return waves;
    }
}
