package wavesim.gcn.encoding;

import org.jspecify.annotations.Nullable;

/** The bits that tell the families apart, and where each keeps its opcode. An earlier prefix hides a later one. */
enum Encoding {
    SOP1(4, Field.bits(23, 9), 0b101111101, Field.bits(8, 8)),
    SOPC(4, Field.bits(23, 9), 0b101111110, Field.bits(16, 7)),
    SOPP(4, Field.bits(23, 9), 0b101111111, Field.bits(16, 7)),
    SOPK(4, Field.bits(28, 4), 0b1011, Field.bits(23, 5)),
    SOP2(4, Field.bits(30, 2), 0b10, Field.bits(23, 7)),
    VOP1(4, Field.bits(25, 7), 0b0111111, Field.bits(9, 8)),
    VOPC(4, Field.bits(25, 7), 0b0111110, Field.bits(17, 8)),
    VOP2(4, Field.bits(31, 1), 0b0, Field.bits(25, 6)),
    VOP3P(8, Field.bits(23, 9), 0b110100111, Field.bits(16, 7)),
    VOP3(8, Field.bits(26, 6), 0b110100, Field.bits(16, 10)),
    SMEM(8, Field.bits(26, 6), 0b110000, Field.bits(18, 8)),
    DS(8, Field.bits(26, 6), 0b110110, Field.bits(17, 8)),
    MUBUF(8, Field.bits(26, 6), 0b111000, Field.bits(18, 7)),
    MTBUF(8, Field.bits(26, 6), 0b111010, Field.bits(15, 4)),
    FLAT(8, Field.bits(14, 2).then(26, 6), 0b110111_00, Field.bits(18, 7)),
    SCRATCH(8, Field.bits(14, 2).then(26, 6), 0b110111_01, Field.bits(18, 7)),
    GLOBAL(8, Field.bits(14, 2).then(26, 6), 0b110111_10, Field.bits(18, 7)),
    EXP(8, Field.bits(26, 6), 0b110001, Field.constant(0)),
    VINTRP(4, Field.bits(26, 6), 0b110101, Field.bits(16, 2)),
    MIMG(8, Field.bits(26, 6), 0b111100, Field.bits(18, 7));

    private static final Encoding[] ALL = values();

    private final int size;
    private final Field prefixField;
    private final int prefix;
    private final Field opcodeField;

    Encoding(int size, Field prefixField, int prefix, Field opcodeField) {
        this.size = size;
        this.prefixField = prefixField;
        this.prefix = prefix;
        this.opcodeField = opcodeField;
    }

    static Encoding of(Family family) {
        return family == Family.MAI ? VOP3P : valueOf(family.name());
    }

    static @Nullable Encoding of(int[] words) {
        for (Encoding encoding : ALL) {
            if (encoding.prefixField.read(words) == encoding.prefix) {
                return encoding;
            }
        }
        return null;
    }

    /** The VOP3 opcode of the e64 form of a VOP1, VOP2, VOPC or VINTRP opcode. */
    static int longNumber(Family family, int number) {
        return switch (family) {
            case VOP1 -> number + 320;
            case VOP2 -> number + 256;
            case VINTRP -> number + 624;
            default -> number;
        };
    }

    int size() {
        return size;
    }

    Field prefixField() {
        return prefixField;
    }

    int prefix() {
        return prefix;
    }

    Field opcodeField() {
        return opcodeField;
    }
}
