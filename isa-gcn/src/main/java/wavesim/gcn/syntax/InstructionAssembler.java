package wavesim.gcn.syntax;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import wavesim.gcn.encoding.Family;
import wavesim.gcn.encoding.Form;
import wavesim.gcn.encoding.InvalidInstructionException;
import wavesim.gcn.encoding.Layout;
import wavesim.gcn.encoding.Opcode;
import wavesim.gcn.encoding.OpcodeTable;
import wavesim.gcn.target.Processor;
import wavesim.gcn.target.Target;

/** Turns the text of one instruction into machine code, as llvm-mc does. Safe to share between threads. */
public final class InstructionAssembler {
    private static final List<Form> FORMS = List.of(Form.values());

    private final Target target;
    private final OpcodeTable table;

    public InstructionAssembler(Target target) {
        this.target = target;
        table = OpcodeTable.of(target.processor());
    }

    /**
     * Takes an instruction, from its mnemonic to the end of the statement. Without a suffix, it gets the shortest
     * encoding that fits.
     *
     * @throws InputException with the column and the cause, if the target has no such instruction
     */
    public Assembled assemble(Tokens tokens, Evaluator evaluator) {
        int start = tokens.position();
        String written = tokens.identifier().toLowerCase(Locale.ROOT);
        Form form = formAskedFor(written);
        String mnemonic = form == null
                ? written
                : written.substring(0, written.length() - form.suffix().length());
        Opcode opcode = table.find(mnemonic);
        if (opcode == null) {
            throw tokens.errorAt(start, whyUnknown(written, mnemonic));
        }
        Statement statement = new StatementParser(opcode, tokens, evaluator).parse();
        int progress = -1;
        int position = start;
        String cause = null;
        for (Layout layout : opcode.layouts()) {
            if (form == null || form == formOf(layout)) {
                Attempt attempt = new Attempt(layout, statement, tokens, start);
                try {
                    return attempt.run();
                } catch (InvalidInstructionException e) {
                    if (attempt.progress() > progress) {
                        progress = attempt.progress();
                        position = attempt.position();
                        cause = e.getMessage();
                    }
                }
            }
        }
        throw tokens.errorAt(
                position,
                written + ": "
                        + (cause == null ? "there is no such form of " + mnemonic + " on " + target.name() : cause));
    }

    private static @Nullable Form formAskedFor(String mnemonic) {
        for (Form form : FORMS) {
            if (mnemonic.endsWith(form.suffix())) {
                return form;
            }
        }
        return null;
    }

    /** To a suffix, every 64-bit vector encoding is e64. */
    private static Form formOf(Layout layout) {
        Family family = layout.opcode().family();
        return family.isVectorAlu() && !family.isShortVector() && layout.size() > Integer.BYTES
                ? Form.E64
                : layout.form();
    }

    private String whyUnknown(String written, String mnemonic) {
        StringJoiner others = new StringJoiner(", ", target.name() + " has no " + mnemonic + "; it exists on ", "");
        for (Processor processor : Processor.values()) {
            if (OpcodeTable.of(processor).find(mnemonic) != null) {
                others.add(processor.toString());
            }
        }
        return others.setEmptyValue("unknown instruction '" + written + "'").toString();
    }
}
