package wavesim.gcn.encoding;

/** A place for one value in an instruction's bits and in its text. */
public sealed interface Slot permits OperandSlot, ModifierSlot, Slot.Off {
    /** The word {@code off}, where the text says that an address register is left out. */
    record Off() implements Slot {}
}
