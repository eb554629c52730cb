package wavesim.gcn.lower.scalar;

import static wavesim.gcn.encoding.Role.DST;
import static wavesim.gcn.encoding.Role.SRC0;

import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.encoding.Operand;
import wavesim.gcn.encoding.Operand.Bank;
import wavesim.gcn.encoding.Role;
import wavesim.gcn.lower.Lowering;
import wavesim.gcn.lower.Mode;
import wavesim.gcn.lower.Registers;
import wavesim.ir.Type;
import wavesim.ir.Val;

/** Registers that M0 selects: {@code s_movrel} for SGPRs, and the controls of GPR indexing for VGPRs. */
final class Indexing {
    private static final int INDEX = 0xff;
    private static final int OPERANDS_SHIFT = 12;
    private static final int OPERANDS = 0xf << OPERANDS_SHIFT;

    private Indexing() {}

    /** A source that is out of range reads as {@code s0}. */
    static void moveFromRelative(Lowering it, Type type) {
        Operand.Register source = relative(it, SRC0);
        it.write(
                DST,
                it.read(it.isGranted(source) ? source : new Operand.Register(Bank.SGPR, 0, source.dwords()), type));
    }

    /** A destination that is out of range is not written. */
    static void moveToRelative(Lowering it, Type type) {
        Operand.Register destination = relative(it, DST);
        if (it.isGranted(destination)) {
            it.block().write(it.register(destination, 0), it.read(SRC0, type));
        }
    }

    static void turnOn(Lowering it) {
        replaceInM0(it, INDEX, it.read(SRC0, Type.U32));
        replaceInM0(it, OPERANDS, operands(it));
        it.flow().writeMode(Mode.GPR_INDEXING, it.block().u32(-1));
    }

    static void turnOff(Lowering it) {
        it.flow().writeMode(Mode.GPR_INDEXING, it.block().u32(0));
    }

    static void setIndex(Lowering it, Val index) {
        replaceInM0(it, INDEX, index);
        it.flow().m0Changed();
    }

    static void setOperands(Lowering it) {
        replaceInM0(it, OPERANDS, operands(it));
        it.flow().m0Changed();
    }

    private static Val operands(Lowering it) {
        return it.block().u32(it.get(Modifier.SIMM16) << OPERANDS_SHIFT);
    }

    private static void replaceInM0(Lowering it, int field, Val bits) {
        it.block().write(Registers.M0, it.m0().and(~field).or(bits.and(field)));
    }

    private static Operand.Register relative(Lowering it, Role role) {
        if (!(it.operand(role) instanceof Operand.Register base) || base.number() >= Operand.Register.SGPR_COUNT) {
            throw it.refuse("only s0 to s101 can be indexed by M0");
        }
        return new Operand.Register(Bank.SGPR, base.number() + it.flow().relativeIndex(), base.dwords());
    }
}
