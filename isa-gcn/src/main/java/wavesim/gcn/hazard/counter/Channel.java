package wavesim.gcn.hazard.counter;

import java.util.List;
import wavesim.gcn.encoding.GraphicsNames;
import wavesim.gcn.encoding.Immediates.Counter;
import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.hazard.Placed;

/**
 * Operations that count on one counter and finish in one way. Channels overtake one another, so only the later operations of
 * its own channel can prove that an operation has finished.
 */
enum Channel {
    VECTOR_MEMORY(Counter.VMCNT, ""),
    LDS(Counter.LGKMCNT, ""),
    GDS(Counter.LGKMCNT, ""),
    SCALAR_MEMORY(Counter.LGKMCNT, "scalar loads return in any order"),
    FLAT_TO_MEMORY(Counter.VMCNT, "flat loads return in any order, on both counters"),
    FLAT_TO_LDS(Counter.LGKMCNT, "flat loads return in any order, on both counters"),
    /** The reading of a GDS instruction's VGPRs. */
    GDS_SOURCES(Counter.EXPCNT, ""),
    /** The reading of an export's VGPRs, which is in order for each type of target. */
    PIXEL_EXPORT(Counter.EXPCNT, ""),
    POSITION_EXPORT(Counter.EXPCNT, ""),
    PARAMETER_EXPORT(Counter.EXPCNT, "");

    final Counter counter;

    /** Why only a count of 0 is safe; empty for a channel that finishes in order. */
    final String disorder;

    Channel(Counter counter, String disorder) {
        this.counter = counter;
        this.disorder = disorder;
    }

    /** The channels that an instruction joins. */
    static List<Channel> of(Placed it) {
        return switch (it.family()) {
            case MUBUF, MTBUF, GLOBAL, SCRATCH, MIMG -> List.of(VECTOR_MEMORY);
            case FLAT -> List.of(FLAT_TO_MEMORY, FLAT_TO_LDS);
            case SMEM -> List.of(SCALAR_MEMORY);
            case DS -> it.instruction().is(Modifier.GDS) ? List.of(GDS, GDS_SOURCES) : List.of(LDS);
            case EXP -> List.of(export(it.instruction().get(Modifier.EXPORT_TARGET)));
            default -> List.of();
        };
    }

    private static Channel export(int target) {
        if (target >= GraphicsNames.FIRST_PARAMETER) {
            return PARAMETER_EXPORT;
        }
        return target >= GraphicsNames.FIRST_POSITION ? POSITION_EXPORT : PIXEL_EXPORT;
    }

    boolean isInOrder() {
        return disorder.isEmpty();
    }

    /** Whether its operations hold on to registers that they read, and not to those that they write. */
    boolean holdsSources() {
        return counter == Counter.EXPCNT;
    }

    /** Whether a result of this channel is sure to land before that of a later instruction in those channels. */
    boolean landsBefore(List<Channel> later) {
        // The part of a flat load that goes to memory keeps its place among the other loads that do.
        Channel queue = this == FLAT_TO_MEMORY ? VECTOR_MEMORY : this;
        return queue.isInOrder() && !holdsSources() && later.contains(queue);
    }
}
