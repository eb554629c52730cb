package wavesim.gcn.syntax;

import java.util.List;
import java.util.OptionalLong;

/** An assembler expression over 64-bit integers, with llvm-mc's operators. */
public sealed interface Expression {
    /** Takes the longest expression at the cursor. */
    static Expression parse(Tokens tokens) {
        return new ExpressionParser(tokens).expression();
    }

    /** The value, where the expression has no symbol and divides by no zero. */
    default OptionalLong fold() {
        return OptionalLong.empty();
    }

    /** An integer. A floating-point token stands for the bits of its double. */
    record Constant(long value) implements Expression {
        @Override
        public OptionalLong fold() {
            return OptionalLong.of(value);
        }
    }

    /**
     * A name.
     *
     * @param name for a reference to a local label, as written: {@code 1b}, {@code 2f}
     * @param specifier what follows the first {@code @}, such as {@code rel32@lo}; empty where there is none
     */
    record Symbol(String name, String specifier) implements Expression {}

    /** The dot: the address at which the statement starts. */
    record Here() implements Expression {}

    /** Unary operators are binary ones too: {@code -x} is {@code 0 - x}, {@code ~x} is {@code x ^ -1}. */
    record Binary(Operator operator, Expression left, Expression right) implements Expression {
        @Override
        public OptionalLong fold() {
            OptionalLong a = left.fold();
            OptionalLong b = right.fold();
            return a.isPresent() && b.isPresent() ? operator.apply(a.getAsLong(), b.getAsLong()) : OptionalLong.empty();
        }
    }

    /**
     * One of the AMDGPU functions: {@code max}, {@code or}, {@code alignto}, {@code extrasgprs},
     * {@code totalnumvgprs}, {@code occupancy}. Some depend on the target, so {@link Evaluator}s compute them.
     */
    record Call(String function, List<Expression> arguments) implements Expression {}
}
