package wavesim.ptx.lower;

import wavesim.ir.Register;

/**
 * A routine with its locations and its registers in a program.
 *
 * @param start the position of its first block among those of all routines
 * @param registers that of each cell
 */
record Placed(Routine routine, int start, Register[] registers) {

    long location(int position) {
        return (long) Fault.SPACING * (start + position);
    }

    long entry() {
        return location(routine.graph().entry().position());
    }
}
