package wavesim.gcn.object;

import java.util.ArrayList;
import java.util.List;
import wavesim.diag.InputException;
import wavesim.gcn.object.Section.Access;

/**
 * Gives addresses to sections that no linker has placed. Those of one access are packed together, so all code is
 * one run of bytes, from address 0.
 */
public final class Layout {
    /** The most bytes that the sections of one access may take. */
    public static final long MAX_BYTES = 1L << 32;

    private static final long MAX_ALIGNMENT = 1 << 16;

    private final String file;
    private final long[] used = new long[Access.values().length];
    private final List<Section> sections = new ArrayList<>();

    public Layout(String file) {
        this.file = file;
    }

    public static long alignUp(long value, long alignment) {
        return Math.ceilDiv(value, alignment) * alignment;
    }

    /** Whether the loader can align a section or a variable like this. */
    public static boolean isAlignment(long alignment) {
        return Long.bitCount(alignment) == 1 && alignment > 0 && alignment <= MAX_ALIGNMENT;
    }

    public Section place(String name, Access access, long alignment, long size, byte[] bytes) {
        if (!isAlignment(alignment)) {
            throw new InputException("%s: '%s' has an alignment of %d, which is not a power of two up to %d"
                    .formatted(file, name, alignment, MAX_ALIGNMENT));
        }
        long offset = alignUp(used[access.ordinal()], alignment);
        if (size < 0 || size >= MAX_BYTES - offset) {
            throw new InputException("%s: '%s' makes the code object larger than 4 GiB".formatted(file, name));
        }
        used[access.ordinal()] = offset + size;
        var section = new Section(name, access, access.ordinal() * MAX_BYTES + offset, size, bytes);
        sections.add(section);
        return section;
    }

    /** Places a common symbol, which is zeroed and writable, in a section of its own. */
    public Symbol placeCommon(String name, long alignment, long size) {
        Section section = place(name, Access.WRITE, alignment, size, new byte[0]);
        return new Symbol(name, Symbol.Kind.ADDRESS, section.address(), size);
    }

    public List<Section> sections() {
        return List.copyOf(sections);
    }
}
