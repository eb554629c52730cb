package wavesim.gcn.object;

/**
 * A part of the code object that is loaded into device memory.
 *
 * @param address in the code object's own address space
 * @param bytes the start of the content; the rest, up to {@code size}, is zero
 */
public record Section(String name, Access access, long address, long size, byte[] bytes) {
    /** What a kernel may do with a section. */
    public enum Access {
        EXECUTE,
        READ,
        WRITE;

        public static Access of(boolean executable, boolean writable) {
            if (executable) {
                return EXECUTE;
            }
            return writable ? WRITE : READ;
        }
    }

    public long end() {
        return address + size;
    }

    /** Whether all {@code length} bytes from {@code start} lie in this section. */
    public boolean holds(long start, long length) {
        return start >= address && start <= end() - length;
    }
}
