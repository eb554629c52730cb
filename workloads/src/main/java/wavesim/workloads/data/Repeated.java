package wavesim.workloads.data;

import java.nio.ByteBuffer;

/** One value, {@code count} times. */
public record Repeated(ElementType type, long count, long value) implements Elements {
    @Override
    public void forEachChunk(ChunkConsumer consumer) {
        Chunks.pump(this, this::fillOnce, consumer);
    }

    /** The chunk is reused, and no later one is longer than the first. */
    private void fillOnce(long first, ByteBuffer chunk) {
        if (first == 0) {
            new Generated(type, count, _ -> value).fill(first, chunk);
        }
    }
}
