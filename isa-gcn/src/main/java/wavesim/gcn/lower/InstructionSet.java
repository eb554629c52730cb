package wavesim.gcn.lower;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import wavesim.gcn.encoding.Family;
import wavesim.gcn.encoding.Opcode;
import wavesim.gcn.lower.Declarations.Declaration;
import wavesim.gcn.lower.memory.MemoryInstructions;
import wavesim.gcn.lower.scalar.ScalarInstructions;
import wavesim.gcn.lower.vector.VectorInstructions;

/** Finds the declaration of an opcode. A family is declared when a kernel first uses it, which keeps start-up short. */
public final class InstructionSet {
    private static final Map<Family, Declarations> FAMILIES = new EnumMap<>(Family.class);
    private static final Map<Opcode, Optional<Declaration>> RESOLVED = new HashMap<>();

    private InstructionSet() {}

    public static boolean supports(Opcode opcode) {
        return find(opcode).isPresent();
    }

    static synchronized Optional<Declaration> find(Opcode opcode) {
        Optional<Declaration> declaration = RESOLVED.get(opcode);
        if (declaration == null) {
            Declarations family = FAMILIES.computeIfAbsent(opcode.family(), InstructionSet::declare);
            declaration = Optional.ofNullable(family.find(opcode.name()));
            RESOLVED.put(opcode, declaration);
        }
        return declaration;
    }

    static boolean isScalarAlu(Family family) {
        return switch (family) {
            case SOP1, SOP2, SOPK, SOPC, SOPP -> true;
            default -> false;
        };
    }

    private static Declarations declare(Family family) {
        var table = new Declarations();
        if (family.isGraphics()) {
            return table;
        }
        if (family.isVectorAlu()) {
            VectorInstructions.declare(family, table);
        } else if (isScalarAlu(family)) {
            ScalarInstructions.declare(family, table);
        } else {
            MemoryInstructions.declare(family, table);
        }
        return table;
    }
}
