package wavesim.gcn.encoding;

/** Which of its encodings a VOP1, VOP2 or VOPC instruction uses. */
public enum Form {
    /** The family's own encoding: e32 for VOP1, VOP2 and VOPC, and the only form of all other families. */
    BASE("_e32"),
    E64("_e64"),
    DPP("_dpp"),
    SDWA("_sdwa");

    private final String suffix;

    Form(String suffix) {
        this.suffix = suffix;
    }

    /** What a mnemonic ends in to ask for this form. */
    public String suffix() {
        return suffix;
    }
}
