package wavesim.exec;

import java.util.ArrayDeque;
import java.util.Deque;
import wavesim.lane.Temporaries;

/** The scratch state of one host thread. Groups are recycled last in, first out, so that their registers stay cached. */
final class Worker {
    final int index;
    final Run run;
    final Temporaries temporaries;
    final LaneAccess access = new LaneAccess();
    final int[] spareRow;
    final int[] oneLow = new int[1];
    final int[] oneHigh = new int[1];

    private final Deque<Group> spareGroups = new ArrayDeque<>();

    Worker(int index, Run run, int width) {
        this.index = index;
        this.run = run;
        this.temporaries = new Temporaries(width);
        this.spareRow = new int[width];
    }

    Group takeGroup(Sm sm) {
        return spareGroups.isEmpty() ? new Group(sm, this) : spareGroups.pop();
    }

    void recycle(Group group) {
        spareGroups.push(group);
    }
}
