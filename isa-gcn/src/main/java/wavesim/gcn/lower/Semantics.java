package wavesim.gcn.lower;

/** The meaning of an opcode: it reads the operands of an instruction, combines them and writes the results. */
@FunctionalInterface
public interface Semantics {
    void lower(Lowering it);
}
