package wavesim.gcn.lower.vector;

import static wavesim.gcn.encoding.Modifier.DST_SEL;
import static wavesim.gcn.encoding.Modifier.DST_UNUSED;
import static wavesim.gcn.encoding.Modifier.SEXT;
import static wavesim.gcn.encoding.Modifier.SRC0_SEL;
import static wavesim.gcn.encoding.Modifier.SRC1_SEL;
import static wavesim.gcn.encoding.Role.DST;
import static wavesim.ir.Type.U32;

import wavesim.ir.Type;
import wavesim.ir.Val;

/** The SDWA form, in which each source, and the result, may be a byte or a half of its register. */
final class Sdwa {
    // Selectors 0 to 3 are the bytes.
    private static final int WORD_0 = 4;
    private static final int DWORD = 6;

    private static final int UNUSED_PAD = 0;
    private static final int UNUSED_SEXT = 1;

    private Sdwa() {}

    /** The chosen part of a source, which extends as {@code sext} says. */
    static Val select(Modifiers modifiers, int index, Val whole) {
        int selector = modifiers.get(index == 0 ? SRC0_SEL : SRC1_SEL);
        boolean signed = modifiers.is(SEXT, index);
        return selector == DWORD ? whole : whole.extract(offset(selector), type(selector, signed));
    }

    /** The new content of DST. */
    static Val place(Operands v, Val result) {
        int selector = v.modifiers().get(DST_SEL);
        int unused = v.modifiers().get(DST_UNUSED);
        if (selector == DWORD) {
            return result;
        }
        Val piece = result.as(type(selector, unused == UNUSED_SEXT));
        return unused == UNUSED_PAD || unused == UNUSED_SEXT
                ? piece.as(U32).shl(offset(selector))
                : v.read(DST, U32).insert(offset(selector), piece);
    }

    private static Type type(int selector, boolean signed) {
        return Type.integer(selector < WORD_0 ? Byte.SIZE : Short.SIZE, signed);
    }

    private static int offset(int selector) {
        return selector < WORD_0 ? selector * Byte.SIZE : (selector - WORD_0) * Short.SIZE;
    }
}
