package wavesim.gcn.asm;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an expression comes to: {@code plus - minus + constant}.
 *
 * @param specifier the relocation that {@code plus} asks for, such as {@code rel32@lo}, or empty
 * @param measured whether a distance between labels went into it
 */
record Value(long constant, @Nullable Anchor plus, @Nullable Anchor minus, String specifier, boolean measured) {
    /** An address that is not known until the code is loaded. */
    sealed interface Anchor {
        String name();
    }

    record Label(String name, SectionBuffer section, long offset) implements Anchor {
        /** Known once the section has been placed. */
        long address() {
            return section.address() + offset;
        }
    }

    /** A symbol that no section defines. */
    record External(String name) implements Anchor {}

    static Value of(long constant, boolean measured) {
        return new Value(constant, null, null, "", measured);
    }

    static Value of(Anchor anchor) {
        return new Value(0, anchor, null, "", false);
    }

    boolean isAbsolute() {
        return plus == null && minus == null;
    }

    Value negated() {
        return new Value(-constant, /* plus= */ minus, /* minus= */ plus, specifier, measured);
    }

    /** Empty where the sum would add, or subtract, two addresses. */
    Optional<Value> add(Value other) {
        if ((plus != null && other.plus != null) || (minus != null && other.minus != null)) {
            return Optional.empty();
        }
        var sum = new Value(
                constant + other.constant,
                plus == null ? other.plus : plus,
                minus == null ? other.minus : minus,
                specifier.isEmpty() ? other.specifier : specifier,
                measured || other.measured);
        // A specifier that selects bits must reach its relocation, and a 64-bit distance selects none.
        if (sum.plus instanceof Label to
                && sum.minus instanceof Label from
                && to.section() == from.section()
                && (sum.specifier.isEmpty() || sum.specifier.equals("rel64"))) {
            return Optional.of(of(sum.constant + to.offset() - from.offset(), true));
        }
        return Optional.of(sum);
    }

    /** This value as the operand of a specifier, which applies to all of it and not to what is added later. */
    Value specifiedAs(String newSpecifier) {
        if (plus instanceof Label label && minus == null) {
            var moved = new Label(label.name(), label.section(), label.offset() + constant);
            return new Value(0, moved, null, newSpecifier, measured);
        }
        return new Value(constant, plus, minus, newSpecifier, measured);
    }
}
