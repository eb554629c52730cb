package wavesim.gcn.asm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import wavesim.diag.InputException;
import wavesim.diag.Site;
import wavesim.gcn.object.CodeObject;
import wavesim.gcn.object.Layout;
import wavesim.gcn.object.Outline;
import wavesim.gcn.object.Relocation;
import wavesim.gcn.object.Symbol;
import wavesim.gcn.object.Targets;
import wavesim.gcn.syntax.Assembled;
import wavesim.gcn.syntax.Fixup;
import wavesim.gcn.syntax.InstructionAssembler;
import wavesim.gcn.syntax.Tokens;
import wavesim.gcn.target.Target;

/** Turns a file of assembly text into a code object, in one pass: no size depends on what follows. */
public final class Assembler {
    private record Instruction(
            SectionBuffer section, long offset, Site site, String text, String sourceLine, int addressDwords) {
        long address() {
            return section.address() + offset;
        }
    }

    private final String file;
    private final Source source;
    private final Target target;
    private final Sections sections = new Sections();
    private final Names names;
    private final SymbolDirectives symbols;
    private final Fixups fixups;
    private final DataDirectives data;
    private final DebugDirectives debug;
    private final KernelDirectives kernels;
    private final InstructionAssembler encoder;
    private final @Nullable Builtins builtins;
    private final List<Instruction> instructions = new ArrayList<>();

    /** Only for an {@link Outline}. */
    private final @Nullable OutlineDirectives outline;

    private boolean ended;

    private Assembler(String file, String text, Optional<String> assumedTarget, boolean outlines) {
        this.file = file;
        Site wholeFile = Site.inText(file, 0, 0);
        source = new Source(file, text);
        outline = outlines ? new OutlineDirectives(source) : null;
        Optional<String> fallback = outlines ? OutlineDirectives.targetOf(source, assumedTarget) : assumedTarget;
        target = (outlines ? Optional.<Target>empty() : KernelDirectives.targetOf(source))
                .or(() -> fallback.map(id -> Targets.named(wholeFile, id)))
                .orElseThrow(
                        () -> new InputException(
                                wholeFile,
                                "names no target; choose a GPU, or add a line like .amdgcn_target \"amdgcn-amd-amdhsa--gfx942\""));
        names = new Names(target, sections);
        symbols = new SymbolDirectives(names, sections);
        fixups = new Fixups(names, symbols);
        data = new DataDirectives(names, sections, fixups);
        debug = new DebugDirectives(names);
        kernels = new KernelDirectives(target, source, names, sections, fixups);
        encoder = new InstructionAssembler(target);
        builtins = text.contains(Builtins.PREFIX) ? new Builtins(target, names, wholeFile) : null;
    }

    /**
     * Assembles a file.
     *
     * @param assumedTarget the target id to use if the text has no {@code .amdgcn_target}
     * @throws InputException with the line and the cause, if the text is malformed or unsupported
     */
    public static CodeObject assemble(String file, String text, Optional<String> assumedTarget) {
        return new Assembler(file, text, assumedTarget, false).run();
    }

    /**
     * Assembles a file for static checks.
     *
     * @param target the target id to use in place of the text's own
     */
    public static Outline outline(String file, String text, Optional<String> target) {
        var assembler = new Assembler(file, text, target, true);
        CodeObject object = assembler.run();
        OutlineDirectives directives = Objects.requireNonNull(assembler.outline);
        Set<String> declared = directives.functions();
        var functions = new TreeSet<Long>();
        for (Symbol symbol : object.symbols()) {
            if (declared.contains(symbol.name())) {
                functions.add(symbol.value());
            }
        }
        var addressDwords = new HashMap<Long, Integer>();
        for (Instruction instruction : assembler.instructions) {
            if (instruction.text().regionMatches(true, 0, "image_", 0, "image_".length())) {
                addressDwords.put(instruction.address(), instruction.addressDwords());
            }
        }
        return new Outline(object, functions, addressDwords, directives.allKernelsAreSplit());
    }

    private CodeObject run() {
        while (source.hasNext() && !ended) {
            statement(source.next().tokens());
        }
        return finish();
    }

    private void statement(Tokens tokens) {
        while (!tokens.atEnd() && tokens.isFollowedBy(':')) {
            Site site = tokens.site();
            String name =
                    tokens.kind() == Tokens.Kind.INTEGER ? Long.toUnsignedString(tokens.integer()) : Names.take(tokens);
            tokens.expect(":");
            names.defineLabel(name, sections.current(), site);
        }
        if (tokens.atEnd()) {
            return;
        }
        if (tokens.isFollowedBy('=')) {
            String name = Names.take(tokens);
            tokens.expect("=");
            names.defineVariable(name, names.parse(tokens));
        } else if (tokens.text().startsWith(".")) {
            directive(tokens);
        } else {
            instruction(tokens);
        }
        tokens.expectEnd();
    }

    private void directive(Tokens tokens) {
        int position = tokens.position();
        String name = tokens.identifier().toLowerCase(Locale.ROOT);
        ended = name.equals(".end");
        boolean known = ended
                || (outline != null && outline.handle(name, tokens))
                || debug.handle(name, tokens)
                || symbols.handle(name, tokens)
                || sections.handle(name, tokens)
                || data.handle(name, tokens)
                || kernels.handle(name, tokens);
        if (!known) {
            throw tokens.errorAt(position, refusal(name));
        }
    }

    private static String refusal(String directive) {
        if (directive.startsWith(".if")) {
            return "conditional assembly (" + directive + ") is not supported";
        }
        return switch (directive) {
            case ".macro", ".altmacro", ".rept", ".rep", ".irp", ".irpc" ->
                "macros and repetition (" + directive + ") are not supported";
            case ".include", ".incbin" -> "including other files (" + directive + ") is not supported";
            case ".amd_kernel_code_t", ".amdgpu_hsa_kernel", ".hsa_code_object_version", ".hsa_code_object_isa" ->
                directive + " belongs to code object version 2, which is not supported; use .amdhsa_kernel";
            default ->
                "unknown directive '" + directive + "'"
                        + (directive.startsWith(".amdhsa_") ? " outside .amdhsa_kernel" : "");
        };
    }

    private void instruction(Tokens tokens) {
        SectionBuffer section = sections.current();
        Site site = tokens.site();
        if (section.size() % Integer.BYTES != 0) {
            throw tokens.error("the instruction is not on a dword boundary");
        }
        String text = tokens.rest().replace('\t', ' ');
        Assembled assembled = encoder.assemble(tokens, names);
        if (section.isCode()) {
            instructions.add(new Instruction(
                    section, section.size(), site, text, debug.sourceLine(), assembled.addressDwords()));
        } else if (outline != null) {
            throw new InputException(
                    site, "an instruction in " + section.name() + " cannot be checked; put .text before it");
        }
        if (assembled.fixup().isPresent()) {
            Fixup fixup = assembled.fixup().get();
            Deferred operand = names.defer(fixup.expression(), fixup.site());
            switch (fixup.kind()) {
                case BRANCH -> fixups.add(Fixups.Use.BRANCH, fixup.offset(), Short.BYTES, operand);
                case LITERAL -> fixups.add(Fixups.Use.LITERAL, fixup.offset(), Integer.BYTES, operand);
            }
        }
        section.append(assembled.bytes(), site);
        if (builtins != null) {
            builtins.count(assembled.bytes(), site);
        }
    }

    private CodeObject finish() {
        names.complete();
        kernels.writeDescriptors();
        var layout = new Layout(file);
        for (SectionBuffer section : sections.all()) {
            section.place(layout);
        }
        List<Relocation> relocations = fixups.resolve();
        var sites = new TreeMap<Long, Site>();
        for (Instruction instruction : instructions) {
            long offset = instruction.address();
            int column = outline == null ? 0 : instruction.site().column();
            sites.put(
                    offset,
                    new Site(
                            file,
                            instruction.site().line(),
                            column,
                            offset,
                            instruction.text(),
                            instruction.sourceLine()));
        }
        return new CodeObject(
                file,
                target,
                kernels.version(),
                false,
                layout.sections(),
                symbols.table(),
                relocations,
                kernels.metadata(),
                sites);
    }
}
