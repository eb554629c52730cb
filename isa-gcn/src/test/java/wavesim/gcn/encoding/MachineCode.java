package wavesim.gcn.encoding;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import wavesim.diag.Site;
import wavesim.gcn.syntax.Evaluator;
import wavesim.gcn.syntax.InstructionAssembler;
import wavesim.gcn.syntax.Tokens;
import wavesim.gcn.target.Target;

/** The assembler, decoder and printer of one processor, and the vectors that llvm-mc made. */
record MachineCode(Target target) {
    record Vector(MachineCode processor, String dwords, String text) {
        boolean isRefused() {
            return dwords.equals("refused");
        }

        byte[] bytes() {
            return MachineCode.bytes(dwords);
        }
    }

    static MachineCode of(String processor) {
        return new MachineCode(Target.named(processor).orElseThrow());
    }

    static List<Vector> acceptedVectors() {
        return Stream.of("opcodes.vectors", "syntax.vectors")
                .flatMap(resource -> vectors(resource).stream())
                .filter(vector -> !vector.isRefused())
                .toList();
    }

    static List<Vector> vectors(String resource) {
        try (InputStream in = MachineCode.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("; ", 3))
                    .map(columns -> new Vector(of(columns[0]), columns[1], columns[2]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] bytes(String dwords) {
        String[] words = dwords.split(" ", -1);
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (String word : words) {
            bytes.putInt(Integer.parseUnsignedInt(word, 16));
        }
        return bytes.array();
    }

    byte[] assemble(String text) {
        return new InstructionAssembler(target)
                .assemble(new Tokens(Site.inText("k.s", 1, 1), text), Evaluator.NONE)
                .bytes();
    }

    MachineInstruction decode(byte[] code) throws InvalidInstructionException {
        return new Decoder(target).decode(code, 0);
    }

    MachineInstruction decode(String text) throws InvalidInstructionException {
        return decode(assemble(text));
    }

    String print(byte[] code) throws InvalidInstructionException {
        return new Printer(target).print(decode(code));
    }
}
