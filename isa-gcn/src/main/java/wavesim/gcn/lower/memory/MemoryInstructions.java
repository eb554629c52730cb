package wavesim.gcn.lower.memory;

import wavesim.gcn.encoding.Family;
import wavesim.gcn.lower.Declarations;

/** The scalar, LDS, buffer and flat memory instructions. */
public final class MemoryInstructions {
    private MemoryInstructions() {}

    public static void declare(Family family, Declarations table) {
        switch (family) {
            case SMEM -> ScalarMemory.declare(table);
            case DS -> DataShare.declare(table);
            case MUBUF -> BufferMemory.declareUntyped(table);
            case MTBUF -> BufferMemory.declareTyped(table);
            case FLAT -> FlatMemory.declareFlat(table);
            case GLOBAL -> FlatMemory.declareGlobal(table);
            case SCRATCH -> FlatMemory.declareScratch(table);
            default -> throw new IllegalArgumentException(family + " does not access memory");
        }
    }
}
