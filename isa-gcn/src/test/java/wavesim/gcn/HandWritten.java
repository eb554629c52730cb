package wavesim.gcn;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import wavesim.api.Code;
import wavesim.api.Device;
import wavesim.gcn.target.Feature;
import wavesim.gcn.target.Target;
import wavesim.gpu.Gpu;
import wavesim.launch.Argument;
import wavesim.launch.Dim3;
import wavesim.launch.Launch;
import wavesim.launch.Options;
import wavesim.launch.Report;

/** Small kernels with no metadata, and a way to run them. */
public final class HandWritten {
    /** The line of the source on which a kernel's body starts. */
    public static final int FIRST_LINE = 3;

    /** The words of the buffer that is the kernel's first argument, and the report. */
    public record Result(int[] words, Report report) {}

    private static final int WORDS = 512;

    private HandWritten() {}

    /** A kernel {@code k} with these further lines in its descriptor. */
    public static String source(String target, String body, String descriptor) {
        boolean unified = Target.named(target).orElseThrow().has(Feature.UNIFIED_AGPR_FILE);
        return """
                .amdgcn_target "amdgcn-amd-amdhsa--%s"
                k:
                %s
                s_endpgm
                .rodata
                .amdhsa_kernel k
                .amdhsa_next_free_vgpr 32
                .amdhsa_next_free_sgpr 64
                %s
                %s
                .end_amdhsa_kernel
                """.formatted(target, body, unified ? ".amdhsa_accum_offset 32" : "", descriptor);
    }

    public static Result run(String source, Argument... further) {
        return run(Code.parse("k.s", source), Launch.of(Dim3.of(1), Dim3.of(64), further));
    }

    /** Launches the only kernel with a zeroed buffer before the launch's own arguments. */
    public static Result run(Code code, Launch launch) {
        return run(code, launch, Options.defaults());
    }

    public static Result run(Code code, Launch launch, Options options) {
        try (Device device = Device.open(Gpu.forTarget(code.target()))) {
            int[] words = new int[WORDS];
            Argument.Pointer out = device.allocate("out", (long) WORDS * Integer.BYTES);
            device.write(out, MemorySegment.ofArray(words));
            var arguments = new ArrayList<>(launch.arguments());
            arguments.addFirst(out);
            Report report = device.load(code)
                    .launch(
                            code.onlyKernel().name(),
                            new Launch(launch.grid(), launch.block(), launch.sharedBytes(), arguments),
                            options.withThreads(1));
            device.read(out, MemorySegment.ofArray(words));
            return new Result(words, report);
        }
    }

    /** A file that was compiled from {@code globals.c}. */
    public static byte[] fixture(String name) {
        try (InputStream in = HandWritten.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
