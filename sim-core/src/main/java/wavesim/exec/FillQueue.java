package wavesim.exec;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wavesim.diag.Site;
import wavesim.ir.Counter;
import wavesim.ir.Instruction;

/**
 * One wave's progress on {@link Counter#VECTOR_MEMORY}, while a load to shared memory is among what it counts. Operations
 * are numbered from 1 in the order of issue, and each mark is the number of the last operation that has passed it.
 */
final class FillQueue {
    private static final Counter COUNTER = Counter.VECTOR_MEMORY;

    private final int capacity;
    private List<Instruction> block = List.of();
    private int position;
    private long issued;
    private long lastFill;
    private long finished;

    /** What was issued before the group's last barrier. */
    private long beforeBarrier;

    /** What had finished when the wave last synchronised, so that other waves can rely on it. */
    private long announced;

    private @Nullable Site barrier;

    FillQueue(int capacity) {
        this.capacity = capacity;
    }

    void enter(Plan plan) {
        advanceTo(block.size());
        block = plan.block().instructions();
        position = 0;
    }

    /** Takes account of the instructions of the block before that one. */
    void advanceTo(int instruction) {
        for (; position < instruction && finished < lastFill; position++) {
            Instruction it = block.get(position);
            finished = Math.max(finished, issued - it.waits().getOrDefault(COUNTER, capacity));
            // One that counts on a second counter too can overtake the others.
            if (it.counters().contains(COUNTER) && it.counters().size() == 1) {
                issue();
            }
        }
        position = Math.max(position, instruction);
    }

    /** The next instruction is a fill; gives its number. */
    long issueFill() {
        position++;
        issue();
        lastFill = issued;
        return lastFill;
    }

    void announce() {
        announced = finished;
    }

    void passBarrier(Site site) {
        advanceTo(block.size());
        announce();
        beforeBarrier = issued;
        barrier = site;
    }

    void finishAll() {
        finished = issued;
        announce();
    }

    /** Whether any wave could be too early for one of its fills. */
    boolean isUnsettled() {
        return announced < lastFill;
    }

    /** Another wave that comes too early with no barrier in between is left to the race check. */
    boolean isInFlight(long fill, boolean forOwnWave) {
        return forOwnWave ? fill > finished : fill > announced && fill <= beforeBarrier;
    }

    /** The greatest count that proves a fill finished, at the place that {@link #placeToWait} names. */
    long countToWaitFor(long fill) {
        return (fill <= beforeBarrier ? beforeBarrier : issued) - fill;
    }

    String placeToWait(long fill) {
        return fill <= beforeBarrier ? "before the barrier at " + barrier : "before it";
    }

    private void issue() {
        issued++;
        finished = Math.max(finished, issued - capacity);
    }
}
