package wavesim.gcn.object;

/**
 * A named value.
 *
 * @param value what {@link Kind} says it is
 */
public record Symbol(String name, Kind kind, long value, long size) {
    /** Where a symbol's value comes from. */
    public enum Kind {
        /** The value is an address in the code object's own address space. */
        ADDRESS,
        /** The value is a plain number. */
        ABSOLUTE,
        /** A variable that the loader places in LDS; the value is its alignment. */
        LDS,
        UNDEFINED
    }

    public static Symbol absolute(String name, long value) {
        return new Symbol(name, Kind.ABSOLUTE, value, 0);
    }

    /** A symbol with no definition, which is null if it is weak. */
    public static Symbol undefined(String name, boolean weak) {
        return weak ? absolute(name, 0) : new Symbol(name, Kind.UNDEFINED, 0, 0);
    }
}
