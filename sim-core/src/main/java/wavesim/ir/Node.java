package wavesim.ir;

import java.util.List;

/** One operation of a block, and the word that it gives. Nodes are compared by identity. */
public final class Node {
    private final Op op;
    private final List<Node> inputs;
    private final boolean varying;
    private final int instruction;

    Node(Op op, List<Node> inputs, boolean varying, int instruction) {
        this.op = op;
        this.inputs = inputs;
        this.varying = varying;
        this.instruction = instruction;
    }

    public Op op() {
        return op;
    }

    public List<Node> inputs() {
        return inputs;
    }

    public Node input(int index) {
        return inputs.get(index);
    }

    /** Whether lanes may hold different values. */
    public boolean isVarying() {
        return varying;
    }

    /** The index, in its block, of the instruction that it came from. */
    public int instruction() {
        return instruction;
    }

    boolean isConstant() {
        return op instanceof Op.Constant;
    }

    boolean is(int bits) {
        return op instanceof Op.Constant constant && constant.bits() == bits;
    }

    int constant() {
        return ((Op.Constant) op).bits();
    }
}
