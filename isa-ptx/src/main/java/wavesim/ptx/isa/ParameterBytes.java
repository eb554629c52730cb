package wavesim.ptx.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wavesim.ir.Type;
import wavesim.ir.Val;
import wavesim.ptx.syntax.Operand;
import wavesim.ptx.syntax.StateSpace;
import wavesim.ptx.syntax.Variable;

/** Bytes of a parameter that an instruction names directly, and that therefore need no memory. */
record ParameterBytes(Variable parameter, int offset, int bytes) {
    static Optional<ParameterBytes> at(Operation op, int index, int bytes) {
        if (!(op.operand(index) instanceof Operand.Address(Operand.Named(Variable parameter, long _), long offset))
                || Place.checkSpace(op, parameter) != StateSpace.PARAM) {
            return Optional.empty();
        }
        if (offset < 0 || offset > (long) parameter.words() * Integer.BYTES - bytes) {
            throw op.error("the access is outside " + parameter.name() + ", which has " + parameter.bytes() + " bytes");
        }
        if (offset % Math.min(bytes, Integer.BYTES) != 0) {
            throw op.error("the access to " + parameter.name() + " is misaligned");
        }
        return Optional.of(new ParameterBytes(parameter, (int) offset, bytes));
    }

    List<Val> read(Machine machine) {
        List<Val> words = new ArrayList<>();
        for (int done = 0; done < bytes; done += Integer.BYTES) {
            words.add(machine.read(parameter, (offset + done) / Integer.BYTES).shr(shift()));
        }
        return words;
    }

    void write(Machine machine, List<Val> words) {
        int first = offset / Integer.BYTES;
        if (bytes < Integer.BYTES) {
            Val piece = words.getFirst().as(Type.integer(bytes * Byte.SIZE, false));
            machine.write(parameter, first, machine.read(parameter, first).insert(shift(), piece));
        } else {
            for (int i = 0; i < words.size(); i++) {
                machine.write(parameter, first + i, words.get(i));
            }
        }
    }

    private int shift() {
        return offset % Integer.BYTES * Byte.SIZE;
    }
}
