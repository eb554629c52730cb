package wavesim.fp;

/** Which neighbour an inexact result becomes. */
public enum Rounding {
    NEAREST_EVEN,
    NEAREST_AWAY,
    TOWARD_ZERO,
    UP,
    DOWN
}
