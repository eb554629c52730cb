package wavesim.gcn.lower.vector;

import wavesim.gcn.encoding.Family;

import wavesim.gcn.lower.Declarations;

/** The instructions of the vector ALU and the matrix core. */
public final class VectorInstructions {
    private VectorInstructions() {}

    /** Declares at least the opcodes that a processor lists under the family. It is called once for each family. */
    public static void declare(Family family, Declarations table) {}
}
