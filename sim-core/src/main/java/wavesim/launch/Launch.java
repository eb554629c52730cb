package wavesim.launch;

import java.util.List;

/**
 * The shape and the arguments of one run of a kernel.
 *
 * @param grid in work-groups
 * @param block in work-items
 * @param sharedBytes dynamic shared memory (LDS)
 */
public record Launch(Dim3 grid, Dim3 block, int sharedBytes, List<Argument> arguments) {
    public Launch {
        arguments = List.copyOf(arguments);
    }

    public static Launch of(Dim3 grid, Dim3 block, Argument... arguments) {
        return new Launch(grid, block, 0, List.of(arguments));
    }
}
