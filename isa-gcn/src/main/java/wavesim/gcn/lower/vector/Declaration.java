package wavesim.gcn.lower.vector;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wavesim.fp.FloatMode;
import wavesim.fp.Rounding;
import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.lower.Lowering;
import wavesim.ir.Unit;

/** What a manual's entry says of an instruction besides its formula. */
final class Declaration {
    private final Table table;
    private final String name;
    private final @Nullable Expression expression;
    private Unit unit;
    private int weight = 1;
    private boolean approximate;
    private boolean saturates;
    private boolean writesExec;
    private UnaryOperator<FloatMode> mode = UnaryOperator.identity();
    private Modifier[] ignored = {};

    Declaration(Table table, String name, Unit unit, @Nullable Expression expression) {
        this.table = table;
        this.name = name;
        this.unit = unit;
        this.expression = expression;
    }

    Declaration on(Unit unit) {
        this.unit = unit;
        return this;
    }

    /** It occupies its unit this many times. */
    Declaration weighing(int weight) {
        this.weight = weight;
        return this;
    }

    /** Hardware's result may differ from ours, within the documented error. */
    Declaration approximate() {
        approximate = true;
        return this;
    }

    /** With {@code clamp}, its integer result saturates to the type of its last source. */
    Declaration saturating() {
        saturates = true;
        return this;
    }

    /** Its lane mask goes to EXEC too. */
    Declaration writingExec() {
        writesExec = true;
        return this;
    }

    /** It departs from the MODE register. */
    Declaration in(UnaryOperator<FloatMode> mode) {
        this.mode = mode;
        return this;
    }

    Declaration rounding(Rounding rounding) {
        return in(given -> given.withRounding(rounding));
    }

    Declaration flushing() {
        return in(given -> given.withFlush(true));
    }

    /** Hardware gives these modifiers no effect on its result. */
    Declaration ignoring(Modifier... modifiers) {
        ignored = modifiers;
        return this;
    }

    /** As {@link Table#alias}. */
    Declaration also(String... names) {
        table.alias(name, names);
        return this;
    }

    /** Also declares the {@code v_pk_} form, which works on two values at once. */
    Declaration packed() {
        Expression formula = Objects.requireNonNull(expression, "only an op can be packed");
        table.add("v_pk" + name.substring(1), this, formula::lowerPacked);
        return this;
    }

    Unit unit() {
        return unit;
    }

    boolean saturates() {
        return saturates;
    }

    boolean writesExec() {
        return writesExec;
    }

    FloatMode modeFrom(FloatMode given) {
        return mode.apply(given);
    }

    void lower(Lowering it, Consumer<Operands> body) {
        it.block().instruction().weight(weight);
        if (approximate) {
            it.block().instruction().approximates(it.instruction().opcode().mnemonic());
        }
        Operands v = new Operands(it, this);
        v.modifiers().ignore(ignored);
        body.accept(v);
        Optional<Modifier> unheeded = v.modifiers().unheeded();
        if (unheeded.isPresent()) {
            throw v.unsupported("with this " + unheeded.get().name().toLowerCase(Locale.ROOT));
        }
    }
}
