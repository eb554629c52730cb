package wavesim.launch;

/**
 * One explicit parameter of a kernel.
 *
 * @param name empty where the code gives none
 * @param type as the code spells it, for people
 * @param offset in the kernel's argument block
 * @param alignment of the memory that a {@link Kind#LOCAL} parameter points at
 */
public record Parameter(String name, String type, Kind kind, int offset, int bytes, int alignment) {
    /** What an argument must be. */
    public enum Kind {
        /** Known not to be a pointer. */
        VALUE,
        /** Known to be a pointer to device memory. */
        POINTER,
        /** A pointer to shared memory, whose size the launch gives. */
        LOCAL,
        /** Bytes that may be a pointer or a value, as a plain PTX {@code .u64} is. */
        EITHER
    }
}
