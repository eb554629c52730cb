package wavesim.workloads.data;

import java.nio.ByteBuffer;

/** A sequence of elements that is read in chunks, so that a large one is never on the heap whole. */
public interface Elements {
    ElementType type();

    long count();

    /** Hands over all elements, in order. */
    void forEachChunk(ChunkConsumer consumer);

    default long bytes() {
        return count() * type().bytes();
    }

    /** Takes elements. */
    interface ChunkConsumer {
        /**
         * Takes the little-endian elements from the start of {@code chunk} to its limit. It is reused afterwards.
         *
         * @param first the index of the chunk's first element
         */
        void accept(long first, ByteBuffer chunk);
    }
}
