package wavesim.ptx.flow;

/**
 * What the passes know of one step. State is counted in cells: words of registers and parameters, numbered from 0.
 *
 * @param defs a cell that may keep its old value is among the uses too
 * @param pure whether the cells that it writes, and the way that it goes, depend only on the cells that it reads
 * @param targets the steps that it may branch to
 */
public record Effects(int[] uses, int[] defs, boolean pure, Exit exit, int[] targets, Wait waits) {
    /** Where the lanes go next. */
    public enum Exit {
        NEXT,
        /** To its one target. */
        JUMP,
        /** To its one target, or to the next step. */
        BRANCH,
        /** To one of its targets. */
        DISPATCH,
        RETURN,
        /** The lanes end. */
        END
    }

    /** What may happen to the wave before the next step. */
    public enum Wait {
        NONE,
        /** Lanes may fall behind, as in a sleep or in a call. */
        DRIFTS,
        /** They wait for some other lanes, or call a function that may. */
        FOR_SOME,
        /** They wait for all other lanes. */
        FOR_ALL,
        /** They may fall behind and may wait for others on the way. */
        DRIFTS_AND_WAITS
    }

    public Effects waiting(Wait other) {
        return new Effects(uses, defs, pure, exit, targets, other);
    }

    public boolean waitsForLanes() {
        return waits != Wait.NONE && waits != Wait.DRIFTS;
    }
}
