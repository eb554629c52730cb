package wavesim.gcn.lower;

import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.encoding.Role;

/** Where a wave is, and the state that its code is specialised on. */
public final class Flow {
    private final Mode mode;

    Flow(Mode mode) {
        this.mode = mode;
    }

    Mode mode() {
        return mode;
    }

    int gprIndex(MachineInstruction instruction, Role role) {
        return 0;
    }
}
