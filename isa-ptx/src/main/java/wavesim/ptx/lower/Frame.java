package wavesim.ptx.lower;

import java.util.List;
import wavesim.ptx.syntax.Procedure;
import wavesim.ptx.syntax.Signature;
import wavesim.ptx.syntax.StateSpace;
import wavesim.ptx.syntax.Variable;

/**
 * The private memory of one activation: local variables, and the parameters of a function whose addresses are taken.
 *
 * @param grows whether {@code alloca} may add to it
 */
record Frame(Area area, boolean grows) {
    static Frame of(Procedure procedure) {
        Area area = new Area(List.of());
        Signature signature = procedure.signature();
        for (Variable variable : procedure.variables()) {
            if (variable.space() == StateSpace.LOCAL) {
                area.add(variable);
            } else if (variable.isAddressTaken()
                    && !procedure.isKernel()
                    && (signature.parameters().contains(variable)
                            || signature.results().contains(variable))) {
                // It is copied in whole words.
                area.padTo(Integer.BYTES);
                area.add(variable);
                area.padTo(Integer.BYTES);
            }
        }
        area.padTo(Integer.BYTES);
        return new Frame(
                area, procedure.body().stream().anyMatch(it -> it.opcode().equals("alloca")));
    }

    boolean isEmpty() {
        return area.bytes() == 0 && !grows;
    }

    /** The most that it takes of a stack, whose top is always on a word. */
    long footprint() {
        return (long) area.bytes() + area.alignment() - Integer.BYTES;
    }
}
