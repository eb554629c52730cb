package wavesim.timing;

/** What an instruction asks of the caches. */
enum Transfer {
    /** Through the L1. */
    LOAD,
    /** A load that must see other SMs' stores, and so passes the L1 by. */
    COHERENT_LOAD,
    /** Written through to the L2. */
    STORE,
    /** Performed in the L2. */
    ATOMIC
}
