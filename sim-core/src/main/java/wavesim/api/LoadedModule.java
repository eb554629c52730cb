package wavesim.api;

import wavesim.launch.Launch;
import wavesim.launch.Options;
import wavesim.launch.Report;

/** Code on a device. */
public interface LoadedModule {
    /**
     * Runs a kernel to its end.
     *
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    Report launch(String kernel, Launch launch, Options options);
}
