package wavesim.workloads.data;

import java.nio.ByteBuffer;

/** Cuts a sequence of elements into chunks that stay in the processor's cache. */
final class Chunks {
    static final int ELEMENTS = 1 << 14;

    private Chunks() {}

    /** Has {@code producer} fill each chunk in turn, and {@code consumer} take it. */
    static void pump(Elements elements, Elements.ChunkConsumer producer, Elements.ChunkConsumer consumer) {
        ByteBuffer chunk = allocate(elements);
        for (long first = 0; first < elements.count(); first += ELEMENTS) {
            int length = (int) Math.min(ELEMENTS, elements.count() - first);
            chunk.clear().limit(length * elements.type().bytes());
            producer.accept(first, chunk);
            consumer.accept(first, chunk);
        }
    }

    /** Room for the largest chunk of {@code elements}. */
    static ByteBuffer allocate(Elements elements) {
        return elements.type().allocate((int) Math.min(ELEMENTS, elements.count()));
    }
}
