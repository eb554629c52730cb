package wavesim.gcn.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import wavesim.gcn.syntax.Expression.Binary;
import wavesim.gcn.syntax.Expression.Constant;

/** Precedence climbing over {@link Operator}. */
final class ExpressionParser {
    private static final Set<String> FUNCTIONS =
            Set.of("max", "or", "alignto", "extrasgprs", "totalnumvgprs", "occupancy");

    /** Bounds the depth of the tree, and so the recursion of whoever walks it. */
    private static final int MAX_DEPTH = 500;

    private final Tokens tokens;
    private int depth;

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    Expression expression() {
        return binary(0);
    }

    /** An expression with no binary operator outside parentheses. */
    Expression primary() {
        descend();
        Expression result = switch (tokens.kind()) {
            case INTEGER -> new Constant(tokens.integer());
            case REAL -> new Constant(Double.doubleToRawLongBits(tokens.real()));
            case STRING -> symbol(tokens.string());
            case IDENTIFIER -> named(tokens.identifier());
            case PUNCTUATION, END -> prefixed();
        };
        depth--;
        return result;
    }

    private Expression binary(int above) {
        int outerDepth = depth;
        Expression left = primary();
        for (Operator op = Operator.at(tokens); op != null && op.precedence() > above; op = Operator.at(tokens)) {
            tokens.next();
            descend();
            left = new Binary(op, left, binary(op.precedence()));
        }
        depth = outerDepth;
        return left;
    }

    private Expression prefixed() {
        if (tokens.accept("(")) {
            Expression inner = expression();
            tokens.expect(")");
            return inner;
        }
        if (tokens.accept("-")) {
            return new Binary(Operator.SUBTRACT, new Constant(0), primary());
        }
        if (tokens.accept("~")) {
            return new Binary(Operator.XOR, primary(), new Constant(-1));
        }
        if (tokens.accept("!")) {
            return new Binary(Operator.AND, new Binary(Operator.EQUAL, primary(), new Constant(0)), new Constant(1));
        }
        if (tokens.accept("+")) {
            return primary();
        }
        throw tokens.expected("an expression");
    }

    private Expression named(String name) {
        if (name.equals(".")) {
            return new Expression.Here();
        }
        if (!FUNCTIONS.contains(name) || !tokens.accept("(")) {
            return symbol(name);
        }
        List<Expression> arguments = new ArrayList<>();
        do {
            arguments.add(expression());
        } while (tokens.accept(","));
        tokens.expect(")");
        return new Expression.Call(name, List.copyOf(arguments));
    }

    private Expression symbol(String name) {
        StringJoiner specifier = new StringJoiner("@");
        while (tokens.accept("@")) {
            specifier.add(tokens.identifier());
        }
        return new Expression.Symbol(name, specifier.toString());
    }

    private void descend() {
        if (++depth > MAX_DEPTH) {
            throw tokens.error("the expression is nested too deeply");
        }
    }
}
