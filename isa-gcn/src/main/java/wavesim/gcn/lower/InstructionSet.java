package wavesim.gcn.lower;

import java.util.EnumMap;
import wavesim.gcn.encoding.Family;
import java.util.IdentityHashMap;
import java.util.Map;
import wavesim.gcn.encoding.Opcode;
import java.util.Optional;

import wavesim.gcn.lower.Declarations.Declaration;
import wavesim.gcn.lower.vector.VectorInstructions;

/** Finds the declaration of an opcode. A family is declared when a kernel first uses it, which keeps start-up short. */
public final class InstructionSet {
    private static final Map<Family, Declarations> FAMILIES = new EnumMap<>(Family.class);
    private static final Map<Opcode, Optional<Declaration>> RESOLVED = new IdentityHashMap<>();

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

    private static Declarations declare(Family family) {
        var table = new Declarations();
        if (family.isVectorAlu()) {
            VectorInstructions.declare(family, table);
        }
        return table;
    }
}
