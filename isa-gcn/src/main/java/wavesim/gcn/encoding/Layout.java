package wavesim.gcn.encoding;

import java.util.List;

/**
 * One way to encode an opcode: which bits are fixed, and where each operand and modifier goes. The decoder, the
 * encoder, the printer and the assembler know nothing else about an instruction's bits.
 */
public final class Layout {
    /** The longest instruction, in dwords. */
    static final int MAX_WORDS = 4;

    private final Opcode opcode;
    private final Form form;
    private final int size;
    private final List<Slot> positional;
    private final List<OperandSlot> operands;
    private final List<ModifierSlot> modifiers;
    private final int[] template;
    private final int[] fixed;
    private final int[] used;

    Layout(LayoutBuilder builder) {
        opcode = builder.opcode;
        form = builder.form;
        size = builder.size;
        positional = List.copyOf(builder.positional);
        operands = List.copyOf(builder.operands);
        modifiers = List.copyOf(builder.modifiers);
        template = builder.template;
        fixed = builder.fixed;
        used = builder.used;
    }

    public Opcode opcode() {
        return opcode;
    }

    public Form form() {
        return form;
    }

    /** In bytes, without a literal. */
    public int size() {
        return size;
    }

    /** What the text lists between commas. */
    public List<Slot> positional() {
        return positional;
    }

    /** All operands, with those that only repeat another. */
    public List<OperandSlot> operands() {
        return operands;
    }

    /** All modifiers, in the order of the text. */
    public List<ModifierSlot> modifiers() {
        return modifiers;
    }

    int[] template() {
        return template.clone();
    }

    /** How many fixed bits the words agree with; -1 if they contradict one. */
    int fit(int[] words) {
        int count = 0;
        for (int i = 0; i < MAX_WORDS; i++) {
            if (((words[i] ^ template[i]) & fixed[i]) != 0) {
                return -1;
            }
            count += Integer.bitCount(fixed[i]);
        }
        return count;
    }

    /** The first set bit that belongs to no field; -1 if there is none. */
    int strayBit(int[] words) {
        for (int i = 0; i < size / Integer.BYTES; i++) {
            int stray = words[i] & ~fixed[i] & ~used[i];
            if (stray != 0) {
                return i * Integer.SIZE + Integer.numberOfTrailingZeros(stray);
            }
        }
        return -1;
    }
}
