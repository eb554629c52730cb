package wavesim.ptx.syntax;

/** A use of a label, which may come before the label itself. */
public final class Label implements Operand {
    final String name;
    final Scope scope;
    final int position;
    int statement;

    Label(String name, Scope scope, int position) {
        this.name = name;
        this.scope = scope;
        this.position = position;
    }

    /** The index in its procedure of the statement that it marks. */
    public int statement() {
        return statement;
    }
}
