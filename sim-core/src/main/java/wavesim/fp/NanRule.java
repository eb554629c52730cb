package wavesim.fp;

/** Which NaN an operation gives. */
public enum NanRule {
    /** Always the positive NaN with every payload bit set, as NVIDIA gives below double precision. */
    CANONICAL,
    /** The first NaN operand, made quiet; from an invalid operation, the negative quiet NaN with no payload. */
    PROPAGATE
}
