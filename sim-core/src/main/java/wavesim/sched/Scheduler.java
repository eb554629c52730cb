package wavesim.sched;

import java.util.Optional;
import wavesim.exec.Sm;
import wavesim.launch.Report;

/** Decides when groups start and when waves execute. Its decisions may depend on the seed, but not on host threads. */
public interface Scheduler {
    /**
     * Takes one SM through the current quantum, at the same time as others. It touches no other SM's state, and leaves
     * waves whose next block {@link Plan#isOrdered} for {@link #betweenQuanta}.
     */
    void advance(Sm sm);

    /**
     * With no SM running: executes the ordered blocks, resolves what SMs share, and sets up the next quantum.
     *
     * @return false once all groups have ended
     */
    boolean betweenQuanta();

    /** Called once, last, also when the launch was cut short. */
    Optional<Report.Timing> finish();
}
