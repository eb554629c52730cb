package wavesim.exec;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the waves of a group that go round in circles, given that memory stays the same. It keeps a copy of a wave's state
 * and compares each later state with it, and renews the copy ever more rarely (Brent's algorithm). Waves that meet at
 * barriers affect one another, so there the state of the whole group must recur.
 */
final class GroupLaps {
    private static final int FIRST_SPAN = 8;

    private final Group group;
    private final int patience;
    private final Runner[] runners;
    private int[] barriers = {};
    private int releases;
    private boolean circlesTogether;

    private static final class Runner {
        @Nullable
        Lap alone;

        /** Since the barrier release at which the group's state was copied. */
        @Nullable
        Lap together;

        boolean circlesAlone;
        int blocks;
        int span = FIRST_SPAN;
    }

    /** It looks for laps of up to {@code patience} blocks. */
    GroupLaps(Group group, int patience) {
        this.group = group;
        this.patience = patience;
        this.runners = new Runner[group.waveCount()];
        Arrays.setAll(runners, _ -> new Runner());
    }

    /** A wave is about to execute a block. False once it has gone too far without coming back. */
    boolean follow(Wave wave) {
        Runner runner = runners[wave.index()];
        if (circle(runner) != null) {
            return true;
        }
        Lap lap = runner.alone;
        if (lap != null && !lap.metBarrier() && lap.isBackAtStart()) {
            runner.circlesAlone = lap.hasMovedEveryLane();
            runner.blocks = 0;
        }
        // Lanes that drift apart and meet again seldom part in the same way twice, so a lap best starts where they
        // meet.
        if (lap == null || ++runner.blocks > (wave.paths.isScattered() ? 2 : 1) * runner.span) {
            runner.span *= lap == null ? 1 : 2;
            runner.blocks = 0;
            lap = new Lap(wave);
            runner.alone = lap;
        }
        lap.extend();
        if (runner.together != null) {
            runner.together.extend();
        }
        return runner.span <= patience;
    }

    void arrived(Wave wave) {
        Runner runner = runners[wave.index()];
        if (circlesTogether && circle(runner) == null) {
            circlesTogether = false;
            releases = 0;
        }
        if (runner.alone != null) {
            runner.alone.meetBarrier();
        }
        if (runner.together != null) {
            runner.together.meetBarrier();
        }
    }

    void released() {
        if (circlesTogether) {
            return;
        }
        circlesTogether = releases > 0
                && Arrays.equals(barriers, group.barriers.state())
                && Arrays.stream(runners)
                        .allMatch(runner -> runner.together != null && runner.together.isBackAtStart());
        if (!circlesTogether && Integer.bitCount(++releases) == 1) {
            barriers = group.barriers.state();
            for (int i = 0; i < runners.length; i++) {
                runners[i].together = new Lap(group.wave(i));
            }
        }
    }

    /** Whether every wave that can run goes round in circles. */
    boolean isStuck() {
        for (int i = 0; i < runners.length; i++) {
            if (group.wave(i).canGoOn() && circle(runners[i]) == null) {
                return false;
            }
        }
        return group.liveWaves() > 0;
    }

    void addTo(Whereabouts whereabouts) {
        for (int i = 0; i < runners.length; i++) {
            Lap circle = circle(runners[i]);
            if (circle == null) {
                whereabouts.add(group.wave(i));
            } else {
                circle.addTo(whereabouts);
            }
        }
    }

    /** The lap that a wave is known to repeat for ever. */
    private @Nullable Lap circle(Runner runner) {
        if (runner.circlesAlone) {
            return runner.alone;
        }
        return circlesTogether && runner.together != null && runner.together.metBarrier() ? runner.together : null;
    }
}
