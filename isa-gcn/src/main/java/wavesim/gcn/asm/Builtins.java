package wavesim.gcn.asm;

import wavesim.diag.InputException;
import wavesim.diag.Site;
import wavesim.gcn.encoding.Decoder;
import wavesim.gcn.encoding.InvalidInstructionException;
import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.encoding.Operand;
import wavesim.gcn.encoding.Role;
import wavesim.gcn.syntax.Expression;
import wavesim.gcn.target.Target;

/** The {@code .amdgcn.*} symbols that the assembler itself defines, for hand-written code. */
final class Builtins {
    /** Only a file that holds this needs them, and the decoding of each instruction that they cost. */
    static final String PREFIX = ".amdgcn.";

    private static final String NEXT_FREE_VGPR = PREFIX + "next_free_vgpr";
    private static final String NEXT_FREE_SGPR = PREFIX + "next_free_sgpr";

    private final Names names;
    private final Decoder decoder;

    Builtins(Target target, Names names, Site site) {
        this.names = names;
        decoder = new Decoder(target);
        // A name is "gfx", the generation, and a hexadecimal digit each for the minor version and the stepping.
        String digits = target.name().substring("gfx".length());
        int minor = digits.length() - 2;
        names.defineNumber(PREFIX + "gfx_generation_number", Integer.parseInt(digits.substring(0, minor)), site);
        names.defineNumber(PREFIX + "gfx_generation_minor", Character.digit(digits.charAt(minor), 16), site);
        names.defineNumber(PREFIX + "gfx_generation_stepping", Character.digit(digits.charAt(minor + 1), 16), site);
        names.defineNumber(NEXT_FREE_VGPR, 0, site);
        names.defineNumber(NEXT_FREE_SGPR, 0, site);
    }

    /** Raises the register counts to cover an instruction. */
    void count(byte[] code, Site site) {
        try {
            MachineInstruction instruction = decoder.decode(code, 0);
            for (Role role : Role.values()) {
                if (instruction.has(role) && instruction.operand(role) instanceof Operand.Register register) {
                    count(register, site);
                }
            }
        } catch (InvalidInstructionException e) {
            throw new InputException(site, String.valueOf(e.getMessage()));
        }
    }

    private void count(Operand.Register register, Site site) {
        if (register.bank() == Operand.Bank.VGPR) {
            raise(NEXT_FREE_VGPR, register.number() + register.dwords(), site);
        } else if (register.bank() == Operand.Bank.SGPR && register.number() < Operand.Register.SGPR_COUNT) {
            raise(NEXT_FREE_SGPR, register.number() + register.dwords(), site);
        }
    }

    private void raise(String counter, int atLeast, Site site) {
        if (names.number(names.defer(new Expression.Symbol(counter, ""), site)) < atLeast) {
            names.defineNumber(counter, atLeast, site);
        }
    }
}
