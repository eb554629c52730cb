package wavesim.gcn.lower.scalar;

import static wavesim.gcn.encoding.Role.DST;

import wavesim.gcn.lower.Lowering;
import wavesim.ir.Type;
import wavesim.ir.Val;

/** The ways in which a scalar instruction delivers its result. */
final class Results {
    private Results() {}

    /** SCC tells whether the result is not zero. */
    static void writeAndTest(Lowering it, Val result) {
        write(it, result, isNotZero(result));
    }

    static void write(Lowering it, Val result, Val scc) {
        it.write(DST, result);
        it.setScc(scc);
    }

    /** SCC tells whether the signed sum overflows. */
    static void writeSum(Lowering it, Val a, Val b) {
        Val sum = a.add(b);
        write(it, sum, sum.xor(a).and(sum.xor(b)).as(Type.S32).lt(0));
    }

    /** The destination keeps its value unless SCC is set. */
    static void writeIfScc(Lowering it, Val result) {
        it.write(DST, it.scc().select(result, it.read(DST, result.type())));
    }

    static Val isNotZero(Val value) {
        return value.lowWord().or(value.highWord()).ne(0);
    }
}
