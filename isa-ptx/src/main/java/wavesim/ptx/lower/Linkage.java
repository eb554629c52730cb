package wavesim.ptx.lower;

import wavesim.gpu.Gpu;
import wavesim.ptx.syntax.PtxModule;

/** Where everything outside a kernel's own code is. */
public record Linkage(PtxModule module, Gpu gpu, Globals globals, KernelLayout layout) {}
