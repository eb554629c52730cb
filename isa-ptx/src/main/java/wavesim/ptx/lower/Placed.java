package wavesim.ptx.lower;

import wavesim.ir.Register;

/**
 * A routine with its locations and its registers in a program.
 *
 * @param start the position of its first block among those of all routines
 * @param registers that of each cell
 */
record Placed(Routine routine, int start, Register[] registers) {
    /** Positions take the even locations. The odd one after each is where that step sends lanes that have no target. */
    long location(int position) {
        return 2L * (start + position);
    }

    long entry() {
        return location(routine.graph().entry().position());
    }
}
