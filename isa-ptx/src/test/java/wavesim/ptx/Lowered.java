package wavesim.ptx;

import java.lang.foreign.Arena;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import wavesim.ir.Block;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Op;
import wavesim.launch.KernelInfo;
import wavesim.spi.Image;
import wavesim.spi.Program;

/** Lowers code without running it. */
final class Lowered {
    private Lowered() {}

    /** The blocks of every kernel that jumps, branches and barriers lead to from its entry. */
    static List<Block> blocksOf(String text) {
        Image image = new PtxIsa().parse("test.ptx", text.getBytes(StandardCharsets.UTF_8), Optional.empty());
        Function<String, Program> programs = image.link(
                Kernels.GPU,
                (_, bytes, _) -> new Image.Allocation(1L << 40, Arena.ofAuto().allocate(bytes)));
        List<Block> blocks = new ArrayList<>();
        for (KernelInfo kernel : image.kernels()) {
            Program program = programs.apply(kernel.name());
            Set<Long> seen = new HashSet<>();
            Deque<Long> pending = new ArrayDeque<>(List.of(program.entry()));
            while (!pending.isEmpty()) {
                long location = pending.remove();
                if (seen.add(location)) {
                    BlockBuilder builder = new BlockBuilder(location, kernel.waveSize());
                    program.lower(location, builder);
                    blocks.add(builder.build());
                    pending.addAll(successors(blocks.getLast()));
                }
            }
        }
        return blocks;
    }

    private static List<Long> successors(Block block) {
        return switch (block.nodes().getLast().op()) {
            case Op.Jump jump -> List.of(jump.target());
            case Op.Branch branch -> List.of(branch.taken(), branch.notTaken());
            case Op.Barrier barrier -> List.of(barrier.next());
            case Op.Converge converge -> List.of(converge.next());
            default -> List.of();
        };
    }
}
