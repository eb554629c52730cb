package wavesim.gcn.abi;

import java.util.Locale;
import java.util.Optional;
import wavesim.ir.Space;
import wavesim.launch.Launch;

/**
 * The arguments that the runtime adds, named as in metadata after {@code hidden_}, with their fixed places from code
 * object version 5 on. Those of version 4 are all zero here, so they need no places.
 */
enum HiddenArgument {
    BLOCK_COUNT_X(0, 4),
    BLOCK_COUNT_Y(4, 4),
    BLOCK_COUNT_Z(8, 4),
    GROUP_SIZE_X(12, 2),
    GROUP_SIZE_Y(14, 2),
    GROUP_SIZE_Z(16, 2),
    REMAINDER_X(18, 2),
    REMAINDER_Y(20, 2),
    REMAINDER_Z(22, 2),
    NONE(24, 0),
    GLOBAL_OFFSET_X(40, 8),
    GLOBAL_OFFSET_Y(48, 8),
    GLOBAL_OFFSET_Z(56, 8),
    GRID_DIMS(64, 2),
    PRINTF_BUFFER(72, 8),
    HOSTCALL_BUFFER(80, 8),
    MULTIGRID_SYNC_ARG(88, 8),
    HEAP_V1(96, 8),
    DEFAULT_QUEUE(104, 8),
    COMPLETION_ACTION(112, 8),
    DYNAMIC_LDS_SIZE(120, 4),
    PRIVATE_BASE(192, 4),
    SHARED_BASE(196, 4),
    QUEUE_PTR(200, 8);

    static final int FIRST_VERSION_WITH_FIXED_PLACES = 5;
    static final int ALL_BYTES = 256;

    private final int offset;
    private final int bytes;

    HiddenArgument(int offset, int bytes) {
        this.offset = offset;
        this.bytes = bytes;
    }

    static Optional<HiddenArgument> ofKind(String kind) {
        for (HiddenArgument argument : values()) {
            if (kind.equals("hidden_" + argument.name().toLowerCase(Locale.ROOT))) {
                return Optional.of(argument);
            }
        }
        return Optional.empty();
    }

    /** There is no grid dimension beyond the last in which the launch has more than one work-item. */
    static int dimensions(Launch launch) {
        if (launch.grid().z() > 1 || launch.block().z() > 1) {
            return 3;
        }
        return launch.grid().y() > 1 || launch.block().y() > 1 ? 2 : 1;
    }

    int offset() {
        return offset;
    }

    int bytes() {
        return bytes;
    }

    long value(Launch launch, long queueAddress) {
        return switch (this) {
            case BLOCK_COUNT_X -> launch.grid().x();
            case BLOCK_COUNT_Y -> launch.grid().y();
            case BLOCK_COUNT_Z -> launch.grid().z();
            case GROUP_SIZE_X -> launch.block().x();
            case GROUP_SIZE_Y -> launch.block().y();
            case GROUP_SIZE_Z -> launch.block().z();
            case GRID_DIMS -> dimensions(launch);
            case DYNAMIC_LDS_SIZE -> launch.sharedBytes();
            case PRIVATE_BASE -> Space.PRIVATE_APERTURE;
            case SHARED_BASE -> Space.SHARED_APERTURE;
            case QUEUE_PTR -> queueAddress;
            // A grid starts at the origin and has only whole groups.
            case NONE, REMAINDER_X, REMAINDER_Y, REMAINDER_Z, GLOBAL_OFFSET_X, GLOBAL_OFFSET_Y, GLOBAL_OFFSET_Z -> 0;
            // Compilers list these for kernels that never use them; one that does faults on the null pointer.
            case PRINTF_BUFFER, HOSTCALL_BUFFER, MULTIGRID_SYNC_ARG, HEAP_V1, DEFAULT_QUEUE, COMPLETION_ACTION -> 0;
        };
    }
}
