package wavesim.gcn.object;

import java.util.Map;
import java.util.NavigableSet;

/**
 * Code for static checks, which need its functions and not what a launch needs: it may lack descriptors and metadata.
 *
 * @param functions the addresses at which functions and kernels are declared to start
 * @param addressDwords by address, the width of each image instruction's address operand, where text gave it
 */
public record Outline(CodeObject object, NavigableSet<Long> functions, Map<Long, Integer> addressDwords) {}
