package wavesim.ir;

/**
 * A pure function of up to three values of one lane. It is the only definition of that function: the builder folds
 * constants with it and both tiers execute it.
 *
 * <p>A front end may define its own for what is awkward as an expression. It runs on inactive lanes too, so it must
 * accept any bits. Make it a constant, an enum or a record, since equal primitives share their compiled loop.
 */
@FunctionalInterface
public interface Primitive {
    /** A one-word operand arrives zero-extended, and a missing one as 0. */
    long apply(long a, long b, long c);

    /** The same function where every operand and the result are one word. */
    default int applyToWords(int a, int b, int c) {
        return (int) apply(Integer.toUnsignedLong(a), Integer.toUnsignedLong(b), Integer.toUnsignedLong(c));
    }

    /** Which bits of the result depend on undefined bits of the operands. */
    default Definedness definedness() {
        return Definedness.ALL_OR_NOTHING;
    }
}
