package wavesim.gcn.object;

import java.util.Map;
import java.util.NavigableSet;

/**
 * Code for static checks, which need its functions and not what a launch needs: it may lack descriptors and metadata.
 *
 * @param functions the addresses at which functions and kernels are declared to start
 * @param addressDwords by address, the width of each image instruction's address operand, where text gave it
 * @param tgSplit whether there are kernels, and all are declared to run in threadgroup-split mode
 */
public record Outline(
        CodeObject object, NavigableSet<Long> functions, Map<Long, Integer> addressDwords, boolean tgSplit) {
    public Outline(CodeObject object, NavigableSet<Long> functions, Map<Long, Integer> addressDwords) {
        this(object, functions, addressDwords, false);
    }

    public Outline withTgSplit(boolean tgSplit) {
        return new Outline(object, functions, addressDwords, tgSplit);
    }
}
