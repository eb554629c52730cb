package wavesim.gpu;

import java.util.List;
import wavesim.diag.InputException;
import wavesim.launch.Dim3;

/**
 * A GPU, as its data file describes it.
 *
 * @param target the architecture, such as {@code sm_80} or {@code gfx942}
 * @param sms the number of SMs or compute units
 */
public record Gpu(
        String name,
        String target,
        int waveSize,
        int sms,
        int clockMhz,
        Limits limits,
        Pipeline pipeline,
        MemorySystem memory) {

    /**
     * A product such as {@code a100}, or the GPU {@link #forTarget for a target}.
     *
     * @throws InputException if the name is neither
     */
    public static Gpu named(String name) {
        return Catalogue.find(name);
    }

    /**
     * The product that has a target such as {@code sm_90a} or {@code gfx942:xnack-}. A target with no product goes by its
     * own name, with the figures of the nearest.
     */
    public static Gpu forTarget(String target) {
        return Catalogue.find(target);
    }

    /** The names of the products. */
    public static List<String> products() {
        return Catalogue.products();
    }

    static Gpu read(String name, String target, DataFile file) {
        return new Gpu(
                name,
                target,
                file.integer("wave_size"),
                file.integer("sms"),
                file.integer("clock_mhz"),
                Limits.read(file),
                Pipeline.read(file),
                MemorySystem.read(file));
    }

    /** This GPU with another number of SMs. */
    public Gpu withSms(int sms) {
        return new Gpu(name, target, waveSize, sms, clockMhz, limits, pipeline, memory);
    }

    /** The whole nanoseconds in so many cycles. */
    public long nanoseconds(long cycles) {
        return cycles * 1000 / clockMhz;
    }

    /** Throws an {@link InputException} if the GPU cannot launch so many work-groups. */
    public void checkGrid(Dim3 grid, Dim3 block) {
        if (!Limits.fits(grid, limits.grid())) {
            throw new InputException("the grid %s exceeds the %s of %s".formatted(grid, limits.grid(), name));
        }
        long items = Math.max(
                (long) grid.x() * block.x(), Math.max((long) grid.y() * block.y(), (long) grid.z() * block.z()));
        if (limits.gridItems() > 0 && items > limits.gridItems()) {
            throw new InputException("the grid %s of blocks %s has %d work-items in one dimension, but %s allows %d"
                    .formatted(grid, block, items, name, limits.gridItems()));
        }
    }
}
