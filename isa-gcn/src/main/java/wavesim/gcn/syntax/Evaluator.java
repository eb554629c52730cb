package wavesim.gcn.syntax;

import java.util.OptionalLong;

/** How an instruction learns the values of expressions that are more than arithmetic on numbers. */
@FunctionalInterface
public interface Evaluator {
    /** Knows no symbols. */
    Evaluator NONE = expression -> OptionalLong.empty();

    /** The value, if it is an absolute number by now; empty for addresses and for symbols not yet defined. */
    OptionalLong absolute(Expression expression);
}
