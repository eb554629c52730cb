package wavesim.gcn.lower.memory;

import static wavesim.ir.Type.U32;

import java.util.ArrayList;
import java.util.List;
import wavesim.gcn.encoding.Role;
import wavesim.gcn.lower.Lowering;
import wavesim.gcn.lower.Semantics;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Val;

/** A load with {@code tfe}. A lane that meets an unmapped page gets a status in place of its data; the others get no status. */
final class FailEnable {
    /** The gfx9 manuals give no value. This is the bit that later processors set. */
    private static final int FAILED = 1;

    private FailEnable() {}

    static void lower(Lowering it, Semantics load) {
        BlockBuilder block = it.block();
        List<Val> before = new ArrayList<>(it.readWords(Role.DST));
        before.addFirst(it.read(Role.STATUS, U32));
        Val failed = block.memory().tryLoads(() -> load.lower(it));
        List<Val> kept = block.memory().unfilled(failed, before);
        block.when(failed, () -> it.writeWords(Role.DST, kept.subList(1, kept.size())));
        it.write(Role.STATUS, failed.select(block.u32(FAILED), kept.getFirst()));
    }
}
