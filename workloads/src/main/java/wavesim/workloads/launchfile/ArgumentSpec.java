package wavesim.workloads.launchfile;

import java.util.List;
import java.util.Optional;
import wavesim.launch.Argument;
import wavesim.workloads.data.Elements;
import wavesim.workloads.data.Tolerance;

/** An argument as a launch file gives it, before there is a device. */
public sealed interface ArgumentSpec {
    /** A scalar, a struct or a {@code __local} size, which needs no device memory. */
    record Immediate(Argument argument) implements ArgumentSpec {}

    /**
     * A buffer, passed by its address.
     *
     * @param label its name, or {@code argN} where it has none
     * @param named whether the launch file gave it a name
     * @param unmapped its pages that are not resident
     * @param expected what it should hold after the run
     */
    record Buffer(
            String label,
            boolean named,
            Elements contents,
            List<Range> unmapped,
            Optional<Elements> expected,
            Tolerance tolerance)
            implements ArgumentSpec {}

    /** The bytes of a buffer from {@code from} up to, but not including, {@code to}. */
    record Range(long from, long to) {}

    /** A pointer {@code offset} bytes into the buffer of that name. */
    record Into(String buffer, long offset) implements ArgumentSpec {}

    static List<Buffer> buffersAmong(List<ArgumentSpec> arguments) {
        return arguments.stream()
                .filter(Buffer.class::isInstance)
                .map(Buffer.class::cast)
                .toList();
    }
}
