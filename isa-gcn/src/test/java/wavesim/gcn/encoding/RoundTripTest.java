package wavesim.gcn.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import wavesim.diag.InputException;
import wavesim.gcn.encoding.MachineCode.Vector;

class RoundTripTest {
    private static final List<Vector> VECTORS = MachineCode.acceptedVectors();

    @Provide
    Arbitrary<Vector> vectors() {
        return Arbitraries.integers().map(index -> VECTORS.get(Math.floorMod(index, VECTORS.size())));
    }

    @Provide
    Arbitrary<String> fragments() {
        return Arbitraries.of(
                "",
                " ",
                ",",
                "-",
                "|",
                "(",
                ")",
                "[",
                "]",
                ":",
                "\"",
                "'",
                "\\",
                "9999999999",
                ".",
                "e",
                "0x",
                "/0",
                "off",
                " lds",
                " tfe",
                "é",
                "@",
                "{",
                " row_shl:1",
                "lit(");
    }

    @Property(tries = 3000, seed = "1")
    void whatDecodesPrintsAsTextForTheSameInstruction(
            @ForAll("vectors") Vector vector,
            @ForAll @Size(max = 3) List<@IntRange(max = 127) Integer> flips,
            @ForAll int literal)
            throws InvalidInstructionException {
        byte[] code = MachineCode.bytes(vector.dwords() + " " + Integer.toHexString(literal));
        for (int flip : flips) {
            code[flip / Byte.SIZE % code.length] ^= (byte) (1 << flip % Byte.SIZE);
        }
        MachineCode processor = vector.processor();
        MachineInstruction first;
        try {
            first = processor.decode(code);
        } catch (InvalidInstructionException refusal) {
            assertThat(refusal).message().isNotBlank();
            return;
        }
        MachineInstruction second = processor.decode(processor.print(code));
        assertThat(second.opcode()).isSameAs(first.opcode());
        assertThat(second.form()).isEqualTo(first.form());
        assertThat(second.size()).isEqualTo(first.size());
        assertThat(second.operands).isEqualTo(first.operands);
        assertThat(second.modifiers).isEqualTo(first.modifiers);
    }

    @Property(tries = 3000, seed = "2")
    void damagedTextIsRefusedWithItsPlaceOrDecodes(
            @ForAll("vectors") Vector vector,
            @ForAll @IntRange(max = 200) int place,
            @ForAll @IntRange(max = 3) int removed,
            @ForAll("fragments") String fragment)
            throws InvalidInstructionException {
        int at = place % (vector.text().length() + 1);
        String text = new StringBuilder(vector.text())
                .replace(at, at + removed, fragment)
                .toString();
        try {
            byte[] code = vector.processor().assemble(text);
            assertThat(vector.processor().decode(code).size()).isEqualTo(code.length);
        } catch (InputException refusal) {
            assertThat(refusal).message().matches("k\\.s:1:\\d+: .+");
        }
    }
}
