package wavesim.ptx.syntax;

import java.util.function.Supplier;
import java.util.regex.Pattern;
import wavesim.ptx.syntax.Constant.Kind;

/** Parses and evaluates constant expressions. */
final class Expressions {
    private static final int MAX_DEPTH = 200;
    private static final int WARP_SIZE = 32;
    private static final Pattern DECIMAL = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private final Lexer lexer;
    private int depth;

    Expressions(Lexer lexer) {
        this.lexer = lexer;
    }

    /** Whether the current token is a name, and not that of a constant. */
    boolean atName() {
        return lexer.is(Lexer.Kind.NAME) && !lexer.is("WARP_SZ");
    }

    Constant constant() {
        return startingWith(unary());
    }

    /** The rest of an expression whose leading unary operator has been taken. */
    Constant constantAfter(String operator) {
        return startingWith(prefixed(operator));
    }

    private Constant startingWith(Constant first) {
        Constant condition = binary(first, 1);
        if (!lexer.accept("?")) {
            return condition;
        }
        Constant yes = nested(this::constant);
        lexer.expect(":");
        Constant no = nested(this::constant);
        Constant chosen = integer(condition) != 0 ? yes : no;
        return yes.isInteger() || no.isInteger() ? new Constant(common(yes, no), chosen.bits()) : chosen;
    }

    long integer() {
        return integer(constant());
    }

    /** A plain integer literal in a range; no operator is taken after it. */
    long literal(long least, long most) {
        int position = lexer.position();
        long value = integer(number());
        if (value < least || value > most) {
            throw lexer.source().error(position, "expected a number from " + least + " to " + most);
        }
        return value;
    }

    /** The {@code + 4}, {@code + -4} or {@code - 4} after an address; 0 if there is none. */
    long offset() {
        return lexer.is("+") || lexer.is("-") ? integer() : 0;
    }

    /** Guards the parser's own stack. */
    <T> T nested(Supplier<T> inner) {
        if (++depth > MAX_DEPTH) {
            throw lexer.error("nested more than " + MAX_DEPTH + " deep");
        }
        T result = inner.get();
        depth--;
        return result;
    }

    private Constant binary(Constant first, int weakest) {
        Constant left = first;
        while (precedence(lexer.text()) >= weakest) {
            String operator = lexer.next();
            Constant right = binary(unary(), precedence(operator) + 1);
            left = left.isInteger() || right.isInteger()
                    ? applyToIntegers(operator, left, right)
                    : applyToReals(
                            operator,
                            left.format().toDouble(left.bits()),
                            right.format().toDouble(right.bits()));
        }
        return left;
    }

    private static int precedence(String operator) {
        return switch (operator) {
            case "*", "/", "%" -> 10;
            case "+", "-" -> 9;
            case "<<", ">>" -> 8;
            case "<", ">", "<=", ">=" -> 7;
            case "==", "!=" -> 6;
            case "&" -> 5;
            case "^" -> 4;
            case "|" -> 3;
            case "&&" -> 2;
            case "||" -> 1;
            default -> 0;
        };
    }

    private Constant unary() {
        if (lexer.is(Lexer.Kind.NUMBER)) {
            return number();
        }
        if (lexer.accept("WARP_SZ")) {
            return new Constant(Kind.SIGNED, WARP_SIZE);
        }
        if (lexer.accept("(")) {
            return nested(this::castOrGroup);
        }
        if (!lexer.is("+") && !lexer.is("-") && !lexer.is("!") && !lexer.is("~")) {
            throw lexer.expected("a constant");
        }
        return prefixed(lexer.next());
    }

    private Constant prefixed(String operator) {
        Constant a = nested(this::unary);
        return switch (operator) {
            case "-" ->
                new Constant(
                        a.kind(),
                        a.isInteger() ? -a.bits() : a.bits() ^ a.format().signMask());
            case "!" -> Constant.of(integer(a) == 0);
            case "~" -> new Constant(Kind.UNSIGNED, ~integer(a));
            default -> a;
        };
    }

    private Constant castOrGroup() {
        if (lexer.is(".s64") || lexer.is(".u64")) {
            Kind kind = lexer.next().equals(".s64") ? Kind.SIGNED : Kind.UNSIGNED;
            lexer.expect(")");
            return new Constant(kind, integer(unary()));
        }
        Constant inner = constant();
        lexer.expect(")");
        return inner;
    }

    private Constant number() {
        int position = lexer.position();
        String text = lexer.take(Lexer.Kind.NUMBER, "a number");
        try {
            return parseNumber(text);
        } catch (NumberFormatException _) {
            throw lexer.source().error(position, "'" + text + "' is not a number of at most 64 bits");
        }
    }

    private static Constant parseNumber(String text) {
        char prefix = text.length() > 2 && text.charAt(0) == '0' ? Character.toLowerCase(text.charAt(1)) : ' ';
        if ((prefix == 'f' && text.length() == 10) || (prefix == 'd' && text.length() == 18)) {
            long bits = Long.parseUnsignedLong(text, 2, text.length(), 16);
            return new Constant(prefix == 'f' ? Kind.SINGLE : Kind.DOUBLE, bits);
        }
        boolean real = text.indexOf('.') >= 0 || text.indexOf('e') >= 0 || text.indexOf('E') >= 0;
        if (real && DECIMAL.matcher(text).matches()) {
            return Constant.of(Double.parseDouble(text));
        }
        boolean unsigned = text.endsWith("U");
        int end = text.length() - (unsigned ? 1 : 0);
        long value = switch (prefix) {
            case 'x' -> Long.parseUnsignedLong(text, 2, end, 16);
            case 'b' -> Long.parseUnsignedLong(text, 2, end, 2);
            default -> Long.parseUnsignedLong(text, 0, end, text.charAt(0) == '0' ? 8 : 10);
        };
        return new Constant(unsigned || value < 0 ? Kind.UNSIGNED : Kind.SIGNED, value);
    }

    private Constant applyToIntegers(String operator, Constant left, Constant right) {
        Kind kind = common(left, right);
        boolean signed = kind == Kind.SIGNED;
        long a = left.bits();
        long b = right.bits();
        if (b == 0 && (operator.equals("/") || operator.equals("%"))) {
            throw lexer.error("a constant is divided by zero");
        }
        return switch (operator) {
            case "+" -> new Constant(kind, a + b);
            case "-" -> new Constant(kind, a - b);
            case "*" -> new Constant(kind, a * b);
            case "/" -> new Constant(kind, signed ? a / b : Long.divideUnsigned(a, b));
            case "%" -> new Constant(Kind.SIGNED, Long.remainderUnsigned(a, b));
            case "<<" -> new Constant(left.kind(), a << b);
            case ">>" -> new Constant(left.kind(), left.kind() == Kind.SIGNED ? a >> b : a >>> b);
            case "&" -> new Constant(kind, a & b);
            case "^" -> new Constant(kind, a ^ b);
            case "|" -> new Constant(kind, a | b);
            case "&&" -> Constant.of(a != 0 && b != 0);
            case "||" -> Constant.of(a != 0 || b != 0);
            default -> applyToReals(operator, signed ? Long.compare(a, b) : Long.compareUnsigned(a, b), 0);
        };
    }

    private Constant applyToReals(String operator, double a, double b) {
        return switch (operator) {
            case "+" -> Constant.of(a + b);
            case "-" -> Constant.of(a - b);
            case "*" -> Constant.of(a * b);
            case "/" -> Constant.of(a / b);
            case "<" -> Constant.of(a < b);
            case ">" -> Constant.of(a > b);
            case "<=" -> Constant.of(a <= b);
            case ">=" -> Constant.of(a >= b);
            case "==" -> Constant.of(a == b);
            case "!=" -> Constant.of(a != b);
            default -> throw lexer.error("'" + operator + "' takes integers");
        };
    }

    private Kind common(Constant a, Constant b) {
        if (!a.isInteger() || !b.isInteger()) {
            throw lexer.error("a constant expression cannot mix integers and floating point");
        }
        return a.kind() == b.kind() ? a.kind() : Kind.UNSIGNED;
    }

    long integer(Constant constant) {
        if (!constant.isInteger()) {
            throw lexer.source().error(lexer.previousEnd() - 1, "expected an integer");
        }
        return constant.bits();
    }
}
