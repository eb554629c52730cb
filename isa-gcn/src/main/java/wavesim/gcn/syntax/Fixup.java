package wavesim.gcn.syntax;

import wavesim.diag.Site;

/**
 * A field that was left zero because its expression is not yet absolute.
 *
 * @param offset bytes from the start of the instruction to the field
 */
public record Fixup(Kind kind, int offset, Expression expression, Site site) {
    public enum Kind {
        /** 16 bits: the signed count of dwords from the end of the 4-byte instruction to the expression's address. */
        BRANCH,
        /** 32 bits: the expression's value, or a relocation. */
        LITERAL
    }
}
