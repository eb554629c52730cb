package wavesim.gcn.lower.scalar;

import static wavesim.ir.Type.U32;

import wavesim.gcn.encoding.Modifier;
import wavesim.gcn.encoding.Role;
import wavesim.gcn.lower.Lowering;
import wavesim.ir.Space;
import wavesim.ir.SystemValue;
import wavesim.ir.Val;

/** {@code s_getreg} and {@code s_setreg}. The immediate names a register, and a field of it by offset and width. */
final class HardwareRegisters {
    private static final int MODE = 1;
    private static final int HW_ID = 4;
    private static final int SH_MEM_BASES = 15;
    private static final int XCC_ID = 20;

    private HardwareRegisters() {}

    static void get(Lowering it) {
        Val register = switch (id(it)) {
            case MODE -> it.flow().readMode();
            case HW_ID -> hardwareId(it);
            case XCC_ID -> computeUnit(it).shr(7);
            case SH_MEM_BASES -> it.block().u32(Space.SHARED_APERTURE | Space.PRIVATE_APERTURE >>> 16);
            default -> throw it.refuse("reading hardware register " + id(it) + " is not supported");
        };
        it.write(Role.DST, register.and(field(it)).shr(offset(it)));
    }

    static void set(Lowering it) {
        if (id(it) != MODE) {
            throw it.refuse("writing hardware register " + id(it) + " is not supported");
        }
        it.flow().writeMode(field(it), it.read(Role.SRC0, U32).shl(offset(it)));
    }

    /** The wave's slot and SIMD, and its compute unit among 16 in each of 8 shader engines. */
    private static Val hardwareId(Lowering it) {
        Val wave = it.block().system(SystemValue.WAVE_IN_SM);
        Val unit = computeUnit(it);
        return wave.shr(2)
                .and(0xf)
                .or(wave.and(3).shl(4))
                .or(unit.and(0xf).shl(8))
                .or(unit.shr(4).and(7).shl(13));
    }

    /** Each compute unit has a number of its own, but a real chip's numbers have gaps. */
    private static Val computeUnit(Lowering it) {
        it.block().instruction().approximates(it.instruction().opcode().name());
        return it.block().system(SystemValue.SM);
    }

    private static int id(Lowering it) {
        return it.get(Modifier.SIMM16) & 0x3f;
    }

    private static int offset(Lowering it) {
        return it.get(Modifier.SIMM16) >> 6 & 0x1f;
    }

    private static int field(Lowering it) {
        int width = (it.get(Modifier.SIMM16) >> 11) + 1;
        return -1 >>> (Integer.SIZE - width) << offset(it);
    }
}
