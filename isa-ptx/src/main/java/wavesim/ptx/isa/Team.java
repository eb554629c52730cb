package wavesim.ptx.isa;

import java.util.List;
import wavesim.ir.BlockBuilder;
import wavesim.ir.IntOp;
import wavesim.ir.Val;
import wavesim.ir.WaveFunction;

/**
 * The lanes that take part in a warp-wide instruction, as one of them sees them.
 *
 * @param lanes a mask, which may differ between lanes
 * @param offered what each lane contributes
 * @param together whether all are active here; otherwise some are at another instruction
 */
record Team(Val lanes, Val offered, boolean together) {
    /** A function, for each lane, of the values that its team offers. Input 0 is the mask of the team. */
    private interface OverTeam extends WaveFunction {
        @Override
        default void spreadUndefined(long activeLanes, int[][] inputs, int[][] undefinedIn, int[][] undefinedOut) {
            for (int lane = 0; lane < inputs[0].length; lane++) {
                int undefined = undefinedIn[0][lane];
                for (int row = 1; row < inputs.length; row++) {
                    undefined |= fold(IntOp.OR, inputs[0][lane], undefinedIn[row]);
                }
                undefinedOut[0][lane] = undefined == 0 || isBitwise() ? undefined : -1;
            }
        }

        boolean isBitwise();
    }

    private record Reduction(IntOp op) implements OverTeam {
        @Override
        public void apply(long activeLanes, int[][] inputs, int[][] outputs) {
            int[] teams = inputs[0];
            for (int lane = 0; lane < teams.length; lane++) {
                boolean asBefore = lane > 0 && teams[lane] == teams[lane - 1];
                outputs[0][lane] = asBefore ? outputs[0][lane - 1] : fold(op, teams[lane], inputs[1]);
            }
        }

        @Override
        public boolean isBitwise() {
            return op == IntOp.AND || op == IntOp.OR || op == IntOp.XOR;
        }
    }

    private record Match() implements OverTeam {
        @Override
        public void apply(long activeLanes, int[][] inputs, int[][] outputs) {
            for (int lane = 0; lane < inputs[0].length; lane++) {
                int same = 0;
                for (int rest = inputs[0][lane]; rest != 0; rest &= rest - 1) {
                    int other = Integer.numberOfTrailingZeros(rest);
                    if (inputs[1][other] == inputs[1][lane] && inputs[2][other] == inputs[2][lane]) {
                        same |= 1 << other;
                    }
                }
                outputs[0][lane] = same;
            }
        }

        @Override
        public boolean isBitwise() {
            return false;
        }
    }

    /** The value that one lane offers. */
    Val from(Val lane) {
        return offered.builder().lanes().permute(offered, lane);
    }

    /** The mask of those that offer true. */
    Val ballot() {
        BlockBuilder builder = offered.builder();
        return together
                ? lanes.and(builder.lanes().ballot(offered))
                : across(
                        new Reduction(IntOp.OR),
                        List.of(lanes, SpecialRegisters.ownBit(builder).and(offered)));
    }

    Val reduce(IntOp op) {
        return across(new Reduction(op), List.of(lanes, offered));
    }

    /** The mask of those that offer the same as this lane. */
    Val matching() {
        return across(new Match(), List.of(lanes, offered.lowWord(), offered.highWord()));
    }

    private Val across(WaveFunction function, List<Val> inputs) {
        return offered.builder().lanes().across(function, inputs, 1).getFirst();
    }

    private static int fold(IntOp op, int team, int[] values) {
        int result = team == 0 ? 0 : values[Integer.numberOfTrailingZeros(team)];
        for (int rest = team & (team - 1); rest != 0; rest &= rest - 1) {
            result = op.applyToWords(result, values[Integer.numberOfTrailingZeros(rest)], 0);
        }
        return result;
    }
}
