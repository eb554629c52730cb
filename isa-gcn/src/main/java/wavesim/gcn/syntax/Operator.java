package wavesim.gcn.syntax;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Binary operators, with the precedence of the GNU assembler: bitwise operators bind tighter than sums. */
public enum Operator {
    LOGICAL_OR("||", 1),
    LOGICAL_AND("&&", 2),
    EQUAL("==", 3),
    NOT_EQUAL("!=", 3),
    LESS("<", 3),
    LESS_OR_EQUAL("<=", 3),
    GREATER(">", 3),
    GREATER_OR_EQUAL(">=", 3),
    ADD("+", 4),
    SUBTRACT("-", 4),
    OR("|", 5),
    OR_NOT("!", 5),
    XOR("^", 5),
    AND("&", 5),
    MULTIPLY("*", 6),
    DIVIDE("/", 6),
    REMAINDER("%", 6),
    SHIFT_LEFT("<<", 6),
    SHIFT_RIGHT(">>", 6);

    private static final Operator[] ALL = values();

    private final String token;
    private final int precedence;

    Operator(String token, int precedence) {
        this.token = token;
        this.precedence = precedence;
    }

    /** Empty for a division by zero. A true comparison gives -1, a true logical operator 1. */
    public OptionalLong apply(long a, long b) {
        if (b == 0 && (this == DIVIDE || this == REMAINDER)) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(
                switch (this) {
                    case LOGICAL_OR -> a != 0 || b != 0 ? 1 : 0;
                    case LOGICAL_AND -> a != 0 && b != 0 ? 1 : 0;
                    case EQUAL -> a == b ? -1 : 0;
                    case NOT_EQUAL -> a != b ? -1 : 0;
                    case LESS -> a < b ? -1 : 0;
                    case LESS_OR_EQUAL -> a <= b ? -1 : 0;
                    case GREATER -> a > b ? -1 : 0;
                    case GREATER_OR_EQUAL -> a >= b ? -1 : 0;
                    case ADD -> a + b;
                    case SUBTRACT -> a - b;
                    case OR -> a | b;
                    case OR_NOT -> a | ~b;
                    case XOR -> a ^ b;
                    case AND -> a & b;
                    case MULTIPLY -> a * b;
                    case DIVIDE -> a / b;
                    case REMAINDER -> a % b;
                    case SHIFT_LEFT -> a << b;
                    case SHIFT_RIGHT -> a >>> b;
                });
    }

    int precedence() {
        return precedence;
    }

    static @Nullable Operator at(Tokens tokens) {
        if (tokens.kind() != Tokens.Kind.PUNCTUATION || tokens.is(",")) {
            return null;
        }
        for (Operator operator : ALL) {
            if (tokens.is(operator.token)) {
                return operator;
            }
        }
        return tokens.is("<>") ? NOT_EQUAL : null;
    }
}
