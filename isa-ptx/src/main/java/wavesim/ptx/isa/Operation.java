package wavesim.ptx.isa;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import wavesim.diag.InputException;
import wavesim.fp.FloatFormat;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Type;
import wavesim.ir.Unit;
import wavesim.ir.Val;
import wavesim.ptx.syntax.Constant;
import wavesim.ptx.syntax.DataType;
import wavesim.ptx.syntax.Operand;
import wavesim.ptx.syntax.Statement;

/** One statement as its form's meaning sees it. Operands are numbered from 0, which is usually the destination. */
final class Operation {
    private final Statement statement;
    private final Mnemonic mnemonic;
    private final Machine machine;
    private final Operands operands;
    private boolean uniformGuard = true;

    Operation(Statement statement, Mnemonic mnemonic, Machine machine) {
        this.statement = statement;
        this.mnemonic = mnemonic;
        this.machine = machine;
        this.operands = new Operands(statement, machine);
    }

    /** Applies the guard, the rounding and {@code .ftz} to a phase. */
    void perform(Consumer<Operation> phase) {
        builder().setFloatMode(mnemonic.floatMode());
        Operand guard = statement.guard();
        if (guard == null || mnemonic.form().isControl()) {
            phase.accept(this);
        } else {
            Val holds = operands.predicate(guard);
            uniformGuard = holds.isUniform();
            machine.when(holds, () -> phase.accept(this));
        }
    }

    Machine machine() {
        return machine;
    }

    BlockBuilder builder() {
        return machine.builder();
    }

    Operands operands() {
        return operands;
    }

    boolean hasUniformGuard() {
        return uniformGuard;
    }

    InputException error(String message) {
        return statement.error(message);
    }

    /** Replaces the form's estimate. */
    void costs(Unit unit, int weight) {
        builder().instruction().unit(unit).weight(weight);
    }

    /** Says that hardware may differ in the last bits. */
    void approximates() {
        builder().instruction().approximates(statement.mnemonic());
    }

    // Modifiers

    String opcode() {
        return statement.opcode();
    }

    List<String> modifiers() {
        return statement.modifiers();
    }

    boolean has(String modifier) {
        return statement.modifiers().contains(modifier);
    }

    /** The value that a table gives one of the modifiers, if it has one of them. */
    <T> Optional<T> choice(Map<String, T> table) {
        for (String modifier : statement.modifiers()) {
            T value = table.get(modifier);
            if (value != null) {
                return Optional.of(value);
            }
        }
        return Optional.empty();
    }

    DataType type() {
        return type(0);
    }

    DataType type(int index) {
        return mnemonic.types().get(index);
    }

    int vectorLength() {
        return has(".v2") ? 2 : has(".v4") ? 4 : has(".v8") ? 8 : 1;
    }

    // Operands

    int operandCount() {
        return statement.operands().size();
    }

    Operand operand(int index) {
        if (index >= operandCount()) {
            throw error("an operand is missing");
        }
        return statement.operands().get(index);
    }

    /** Refuses an optional operand that the modifiers do not call for. */
    void endsBefore(int index) {
        if (operandCount() > index) {
            throw error("there is an operand too many");
        }
    }

    Val source(int index) {
        return source(index, type());
    }

    Val source(int index, DataType type) {
        return operands.read(operand(index), type);
    }

    /** An operand that must be an integer constant. */
    long literal(int index) {
        if (operand(index) instanceof Constant constant && constant.isInteger()) {
            return constant.bits();
        }
        throw operands.unexpected(operand(index), "an integer constant");
    }

    void result(Val value) {
        result(type(), value);
    }

    void result(DataType type, Val value) {
        operands.write(operand(0), type, value);
    }

    /** Writes {@code d|p}, where the predicate may be left out. */
    void results(DataType type, Val value, Val predicate) {
        if (operand(0) instanceof Operand.Pair(Operand first, Operand second)) {
            operands.write(first, type, value);
            operands.write(second, DataType.PRED, predicate);
        } else {
            result(type, value);
        }
    }

    // Arithmetic on each element of the instruction's type

    void unary(UnaryOperator<Val> f) {
        Val a = source(1);
        resultOfElements(i -> f.apply(element(a, type(), i)));
    }

    void binary(BinaryOperator<Val> f) {
        Val a = source(1);
        Val b = source(2);
        resultOfElements(i -> f.apply(element(a, type(), i), element(b, type(), i)));
    }

    void ternary(Forms.Ternary f) {
        Val a = source(1);
        Val b = source(2);
        Val c = source(3);
        resultOfElements(i -> f.apply(element(a, type(), i), element(b, type(), i), element(c, type(), i)));
    }

    static Val element(Val whole, DataType type, int index) {
        return type.elements() == 1
                ? whole
                : whole.extract(index * type.element().bits(), type.element());
    }

    /** A value of a type from its elements, lowest first. */
    static Val packed(DataType type, IntFunction<Val> elements) {
        Val whole = elements.apply(0).as(type.whole());
        for (int i = 1; i < type.elements(); i++) {
            whole = whole.insert(i * type.element().bits(), elements.apply(i).as(type.element()));
        }
        return whole;
    }

    /** Applies {@code .relu}, and the {@code .sat} of floating point. */
    Val clamped(Val value) {
        boolean isFloat = value.type().isFloat();
        if (has(".relu")) {
            return isFloat ? value.isNan().select(value, value.max(0)) : value.max(0);
        }
        return isFloat && has(".sat") ? value.max(0).min(value.type().format().one()) : value;
    }

    /** Applies {@code .ftz} to a value that no arithmetic does it for. */
    Val flushed(Val value) {
        if (!has(".ftz")) {
            return value;
        }
        FloatFormat format = value.type().format();
        Val subnormal = magnitude(value).lt(format.minNormal());
        return subnormal.select(value.and(format.signMask()), value);
    }

    /** The bits of a float below its sign, as an integer. */
    static Val magnitude(Val value) {
        return value.abs().as(value.type().isWide() ? Type.U64 : Type.U32);
    }

    private void resultOfElements(IntFunction<Val> elements) {
        result(packed(type(), i -> clamped(elements.apply(i))));
    }
}
