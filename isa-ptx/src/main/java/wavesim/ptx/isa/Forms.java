package wavesim.ptx.isa;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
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

    Form define(String syntax, Unit unit, Consumer<Operation> meaning) {
        return add(syntax, new Form(syntax, unit, List.of(meaning)));
    }

    /** An instruction that waits or calls, and has more to do afterwards. */
    Form define(String syntax, Unit unit, Consumer<Operation> before, Consumer<Operation> after) {
        return add(syntax, new Form(syntax, unit, List.of(before, after)).controls());
    }

    /** {@code d = f(a)}, for each element of a packed type. */
    Form unary(String mnemonic, Unit unit, UnaryOperator<Val> f) {
        return define(mnemonic + " d, a", unit, op -> op.unary(f));
    }

    Form binary(String mnemonic, Unit unit, BinaryOperator<Val> f) {
        return define(mnemonic + " d, a, b", unit, op -> op.binary(f));
    }

    Form ternary(String mnemonic, Unit unit, Ternary f) {
        return define(mnemonic + " d, a, b, c", unit, op -> op.ternary(f));
    }

    private Form add(String syntax, Form form) {
        byOpcode.computeIfAbsent(Syntax.opcodeOf(syntax), _ -> new ArrayList<>())
                .add(form);
        return form;
    }
}
