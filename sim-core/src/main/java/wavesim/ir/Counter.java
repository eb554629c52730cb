package wavesim.ir;

/** A count of a wave's unfinished operations, on GPUs whose programs wait for memory explicitly. */
public enum Counter {
    /** AMD's vmcnt. */
    VECTOR_MEMORY,
    /** AMD's lgkmcnt. */
    LDS_AND_SCALAR
}
