package wavesim.gpu;

/**
 * A GPU, as its data file describes it.
 *
 * @param target the architecture, such as {@code sm_80} or {@code gfx942}
 * @param sms the number of SMs or compute units
 */
public record Gpu(String name, String target, int waveSize, int sms, int clockMhz) {}
