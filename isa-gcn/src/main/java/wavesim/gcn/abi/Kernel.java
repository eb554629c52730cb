package wavesim.gcn.abi;

import java.util.Optional;
import wavesim.gcn.object.KernelMetadata;
import wavesim.launch.KernelInfo;

/**
 * A kernel of a code object that is not yet on a device.
 *
 * @param descriptorAddress in the code object's own address space
 */
public record Kernel(
        KernelInfo info, KernelDescriptor descriptor, long descriptorAddress, Optional<KernelMetadata> metadata) {}
