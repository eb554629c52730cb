package wavesim.ptx.isa;

import static wavesim.ir.Unit.BARRIER;
import static wavesim.ptx.syntax.DataType.U32;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wavesim.ir.Type;
import wavesim.ir.Unit;
import wavesim.ir.Val;
import wavesim.ptx.syntax.Constant;
import wavesim.ptx.syntax.DataType;

/** The barriers of a block and of a warp. */
final class Barriers {
    private static final int BARRIERS = 16;

    private Barriers() {}

    static void declare(Forms forms) {
        for (String name : List.of("bar{.cta}", "barrier{.cta}{.aligned}")) {
            forms.define(name + ".sync a{, b}", BARRIER).controls().means(op -> arrive(op, 0, op.operandCount(), null));
            forms.define(name + ".arrive a, b", BARRIER).controls().means(op -> arrive(op, 0, op.operandCount(), null));
            forms.define(name + ".red.popc.u32 d, a{, b}, c", BARRIER)
                    .means(Barriers::vote, op -> op.result(tally(op)));
            forms.define(name + ".red.or.pred p, a{, b}, c", BARRIER)
                    .means(Barriers::vote, op -> op.result(tally(op).ne(0)));
            forms.define(name + ".red.and.pred p, a{, b}, c", BARRIER)
                    .means(Barriers::vote, op -> op.result(tally(op).eq(0)));
        }
        forms.define("bar.warp.sync members", Unit.CONTROL)
                .controls()
                .means(op -> op.machine().converge(op.operand(0), op.source(0, DataType.B32)));
    }

    /** For {@code .and}, it is the dissenters who are counted. */
    private static void vote(Operation op) {
        int last = op.operandCount() - 1;
        Val vote = op.source(last, DataType.PRED);
        arrive(op, 1, last, op.has(".and") ? vote.not() : vote);
    }

    private static Val tally(Operation op) {
        return op.builder().read(Machine.EXCHANGE, Type.U32);
    }

    /** The operands from {@code first} up to {@code end} are the barrier's number and, optionally, a count of threads. */
    private static void arrive(Operation op, int first, int end, @Nullable Val vote) {
        if (op.operand(first) instanceof Constant && Long.compareUnsigned(op.literal(first), BARRIERS) >= 0) {
            throw op.error("barriers are numbered from 0 to " + (BARRIERS - 1));
        }
        boolean counted = first + 1 < end;
        if (counted
                && op.operand(first + 1) instanceof Constant
                && op.literal(first + 1) % op.builder().waveSize() != 0) {
            throw op.error("the number of threads must be a multiple of the warp size");
        }
        if (op.has(".arrive") && op.operand(1) instanceof Constant && op.literal(1) == 0) {
            throw op.error("the number of threads cannot be 0");
        }
        Val threads = counted ? op.source(first + 1, U32) : op.builder().u32(0);
        boolean aligned = op.opcode().equals("bar") || op.has(".aligned");
        op.machine().barrier(!op.has(".arrive"), aligned, op.source(first, U32), threads, vote);
    }
}
