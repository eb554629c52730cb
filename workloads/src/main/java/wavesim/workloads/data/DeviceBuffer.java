package wavesim.workloads.data;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Optional;
import wavesim.api.Device;
import wavesim.launch.Argument;

/** Elements in device memory. */
public record DeviceBuffer(Device device, Argument.Pointer start, ElementType type, long count) implements Elements {
    /** Allocates a buffer that holds {@code contents}; findings call it {@code name}. */
    public static DeviceBuffer upload(Device device, String name, Elements contents) {
        DeviceBuffer buffer =
                new DeviceBuffer(device, device.allocate(name, contents.bytes()), contents.type(), contents.count());
        boolean zeroAlready = contents instanceof Repeated repeated && repeated.value() == 0;
        if (!zeroAlready) {
            contents.forEachChunk((first, chunk) -> device.write(buffer.at(first), MemorySegment.ofBuffer(chunk)));
        }
        return buffer;
    }

    @Override
    public void forEachChunk(ChunkConsumer consumer) {
        Chunks.pump(this, this::read, consumer);
    }

    /** Compares the buffer with as many elements of its own type. */
    public Optional<Mismatch> compare(Elements expected, Tolerance tolerance) {
        return Comparison.of(this::read, expected, tolerance);
    }

    private void read(long first, ByteBuffer chunk) {
        device.read(at(first), MemorySegment.ofBuffer(chunk));
    }

    private Argument.Pointer at(long index) {
        return start.plus(index * type.bytes());
    }
}
