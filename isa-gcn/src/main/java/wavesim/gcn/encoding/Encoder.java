package wavesim.gcn.encoding;

import wavesim.gcn.encoding.Operand.Bank;
import wavesim.gcn.encoding.Operand.Register;

/** Fills in one {@link Layout}. Set the modifiers first: some of them decide what an operand must be. */
public final class Encoder {
    private final Layout layout;
    private final MachineInstruction instruction;
    private final int[] words;

    public Encoder(Layout layout) {
        this.layout = layout;
        instruction = new MachineInstruction(layout);
        words = layout.template();
    }

    /** How many registers the slot takes; 0 where the text says {@code off}. */
    public int dwords(OperandSlot slot) {
        return slot.dwords(instruction.modifiers);
    }

    /** The {@link Modifier#ADDRESS_DWORDS} that the machine code will not keep. */
    public int addressDwords() {
        return instruction.get(Modifier.ADDRESS_DWORDS);
    }

    public OperandType type(OperandSlot slot) {
        return slot.type(instruction.modifiers);
    }

    public void set(ModifierSlot slot, long value) throws InvalidInstructionException {
        Field field = slot.field();
        long min = slot.notation().takesEitherSign() ? -(field.max() + 1) / 2 : field.min();
        long stored = value < 0 && value >= min && field.min() == 0 ? value & field.max() : value;
        if (!field.fits(stored)) {
            String what = slot.name().isEmpty() ? "the value" : slot.name();
            throw new InvalidInstructionException(
                    what + " must be from " + min + " to " + field.max() + ", not " + value);
        }
        field.write(words, (int) stored);
        instruction.modifiers[slot.modifier().ordinal()] = (int) stored;
    }

    public void set(OperandSlot slot, Operand operand) throws InvalidInstructionException {
        if (slot.rule() == OperandSlot.Rule.IMAGE_ADDRESS && operand instanceof Register address) {
            instruction.modifiers[Modifier.ADDRESS_DWORDS.ordinal()] = address.dwords();
        }
        Rules.checkOperand(layout.opcode(), slot, operand, dwords(slot));
        int code = code(operand);
        if (!slot.code().fits(code)) {
            throw new InvalidInstructionException(
                    slot.isImpliedVcc() ? "expected vcc" : "this operand cannot be encoded here");
        }
        slot.code().write(words, code);
        if (operand instanceof Register register && register.bank() != Bank.SGPR) {
            slot.accumulator().write(words, register.bank() == Bank.AGPR ? 1 : 0);
        } else if (operand instanceof Operand.Literal literal) {
            int index = layout.size() / Integer.BYTES;
            if (instruction.size() > layout.size() && words[index] != literal.dword()) {
                throw new InvalidInstructionException("an instruction has room for only one literal");
            }
            words[index] = literal.dword();
        }
        instruction.put(slot.role(), operand);
    }

    /** The machine code, once every slot of the text is set. */
    public byte[] finish() throws InvalidInstructionException {
        for (OperandSlot slot : layout.operands()) {
            if (!instruction.has(slot.role())) {
                if (dwords(slot) > 0) {
                    instruction.put(
                            slot.role(),
                            instruction.operand(layout.operands().getFirst().role()));
                }
            } else if (instruction.operand(slot.role()) instanceof Register register
                    && (register.bank() == Bank.AGPR) != (slot.accumulator().read(words) == 1)) {
                throw new InvalidInstructionException(
                        layout.opcode().family() == Family.MAI
                                ? "the result and the accumulator must both be VGPRs or both AGPRs"
                                : "the data and the result must all be VGPRs or all AGPRs");
            }
        }
        Rules.check(instruction);
        byte[] bytes = new byte[instruction.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / Integer.BYTES] >> (i % Integer.BYTES * Byte.SIZE));
        }
        return bytes;
    }

    private static int code(Operand operand) {
        if (operand instanceof Register register) {
            return register.number() + (register.bank() == Bank.SGPR ? 0 : OperandSlot.FIRST_VECTOR);
        }
        if (operand instanceof Operand.Special special) {
            return special.code();
        }
        return operand instanceof Operand.Inline inline ? inline.code() : Constants.LITERAL_CODE;
    }
}
