package wavesim.jit;

import wavesim.ir.IntOp;
import wavesim.ir.Primitive;

/** The primitives that have an exact vector form. */
public final class VectorForms {
    private VectorForms() {}

    public static boolean covers(Primitive primitive) {
        return primitive instanceof IntOp;
    }
}
