package wavesim.ir;

import java.util.List;

/**
 * Straight-line code that a wave executes whole.
 *
 * @param nodes in execution order; the last is an {@link Op.Exit}
 * @param ordered whether other SMs can observe when it runs, so that it must run between quanta
 */
public record Block(long location, List<Instruction> instructions, List<Node> nodes, boolean ordered) {}
