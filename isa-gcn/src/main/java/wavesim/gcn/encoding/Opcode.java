package wavesim.gcn.encoding;

import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.Set;

/** One instruction of one processor. */
public final class Opcode {
    private final String name;
    private final String mnemonic;
    private final Family family;
    private final int number;
    private final List<Shape> shapes;
    private final Set<Modifier> modifiers;

    Opcode(String name, String mnemonic, Family family, int number, List<Shape> shapes, Set<Modifier> modifiers) {
        this.name = name;
        this.mnemonic = mnemonic;
        this.family = family;
        this.number = number;
        this.shapes = shapes;
        this.modifiers = modifiers;
    }

    /**
     * The same for one operation on all processors: LLVM's mnemonic, without a suffix such as {@code _e32}. A matrix
     * instruction goes by its newest spelling ({@code v_mfma_f32_32x32x1_2b_f32}), and {@code global_load_lds_dword}
     * is {@code global_load_dword} with {@link Modifier#LDS}.
     */
    public String name() {
        return name;
    }

    /** How this processor's assembly spells it, without a suffix. */
    public String mnemonic() {
        return mnemonic;
    }

    public Family family() {
        return family;
    }

    /** The value of the family's opcode field. */
    public int number() {
        return number;
    }

    /** The operands, in the order of assembly text. */
    public List<Shape> shapes() {
        return shapes;
    }

    public @Nullable Shape shape(Role role) {
        for (Shape shape : shapes) {
            if (shape.role() == role) {
                return shape;
            }
        }
        return null;
    }

    /** Whether some form of this opcode has the modifier. */
    public boolean accepts(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    @Override
    public String toString() {
        return mnemonic;
    }
}
