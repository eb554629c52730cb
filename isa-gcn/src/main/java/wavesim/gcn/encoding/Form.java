package wavesim.gcn.encoding;


/** Which of its encodings a VOP1, VOP2 or VOPC instruction uses. */
public enum Form {
    /** The family's own encoding: e32 for VOP1, VOP2 and VOPC, and the only form of all other families. */
    BASE,
    E64,
    DPP,
    SDWA
}
