package wavesim.ptx.isa;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import wavesim.ir.Unit;
import wavesim.ir.Val;

/** The forms that the families declare, by opcode. The first that matches an instruction is its form. */
final class Forms {
    private final Map<String, List<Form>> byOpcode = new HashMap<>();

    /** A function of three values. */
    @FunctionalInterface
    interface Ternary {
        Val apply(Val a, Val b, Val c);
    }

    List<Form> of(String opcode) {
        return byOpcode.getOrDefault(opcode, List.of());
    }

    /** A new form, in the notation of {@link Syntax}. The caller goes on to say what it {@link Form#means}. */
    Form define(String syntax, Unit unit) {
        Form form = new Form(syntax, unit);
        byOpcode.computeIfAbsent(Syntax.opcodeOf(syntax), _ -> new ArrayList<>())
                .add(form);
        return form;
    }

    /** {@code d = f(a)}, for each element of a packed type. */
    Form unary(String mnemonic, Unit unit, UnaryOperator<Val> f) {
        return define(mnemonic + " d, a", unit).means(op -> op.unary(f));
    }

    Form binary(String mnemonic, Unit unit, BinaryOperator<Val> f) {
        return define(mnemonic + " d, a, b", unit).means(op -> op.binary(f));
    }

    Form ternary(String mnemonic, Unit unit, Ternary f) {
        return define(mnemonic + " d, a, b, c", unit).means(op -> op.ternary(f));
    }
}
