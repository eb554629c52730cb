package wavesim.gcn.lower.scalar;

import static wavesim.gcn.encoding.Role.SRC0;
import static wavesim.gcn.encoding.Role.SRC1;
import static wavesim.ir.Type.S32;
import static wavesim.ir.Type.U32;
import static wavesim.ir.Type.U64;

import java.util.List;
import java.util.function.Function;
import wavesim.gcn.lower.Declarations;
import wavesim.gcn.lower.Lowering;
import wavesim.gcn.lower.Mode;
import wavesim.ir.Type;
import wavesim.ir.Unit;
import wavesim.ir.Val;

/** Scalar comparisons, and the mode switches that share their encoding. */
final class Sopc {
    private final Declarations table;

    Sopc(Declarations table) {
        this.table = table;
    }

    void declare() {
        for (Relation relation : Relation.values()) {
            compare(relation, S32);
            compare(relation, U32);
        }
        compare(Relation.EQ, U64);
        compare(Relation.LG, U64);
        for (Type type : List.of(U32, U64)) {
            test("s_bitcmp0_b" + type.bits(), it -> isBitSet(it, type).not());
            test("s_bitcmp1_b" + type.bits(), it -> isBitSet(it, type));
        }
        table.define(
                "s_setvskip",
                Unit.SCALAR,
                it -> it.flow().writeMode(Mode.VSKIP, isBitSet(it, U32).as(U32)));
        table.define("s_set_gpr_idx_on", Unit.SCALAR, Indexing::turnOn);
    }

    private static Val isBitSet(Lowering it, Type type) {
        return it.read(SRC0, type).shr(it.read(SRC1, U32)).lowWord().and(1).ne(0);
    }

    private void compare(Relation relation, Type type) {
        test("s_cmp" + relation.suffix(type), it -> relation.test(it.read(SRC0, type), it.read(SRC1, type)));
    }

    private void test(String name, Function<Lowering, Val> condition) {
        table.define(name, Unit.SCALAR, it -> it.setScc(condition.apply(it)));
    }
}
