package wavesim.ptx.syntax;

import java.util.List;

/** What a name stands for. */
public sealed interface Symbol permits Variable, Procedure, Symbol.BranchTargets, Symbol.CallTargets, Symbol.Prototype {
    String name();

    /** A {@code .branchtargets} list. */
    record BranchTargets(String name, List<Label> labels) implements Symbol {}

    /** A {@code .calltargets} list. */
    record CallTargets(String name, List<Procedure> procedures) implements Symbol {}

    /** A {@code .callprototype}. */
    record Prototype(String name, Signature signature) implements Symbol {}
}
