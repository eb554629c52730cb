package wavesim.gcn.lower.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wavesim.diag.InputException;
import wavesim.gcn.encoding.Opcode;
import wavesim.gcn.encoding.OpcodeTable;
import wavesim.gcn.encoding.OperandType;
import wavesim.gcn.encoding.Role;
import wavesim.gcn.encoding.Shape;
import wavesim.gcn.lower.InstructionSet;
import wavesim.gcn.lower.Snippet;
import wavesim.gcn.lower.WaveState;
import wavesim.gcn.target.Processor;

class VectorCoverageTest {
    /** For the rasteriser only. */
    private static final Set<String> REFUSED = Set.of("v_screen_partition_4se_b32");

    @ParameterizedTest
    @EnumSource
    void everyVectorOpcodeHasAMeaningOrIsKnownToBeRefused(Processor processor) {
        List<String> unsupported = OpcodeTable.of(processor).all().stream()
                .filter(opcode ->
                        opcode.family().isVectorAlu() && !opcode.family().isGraphics())
                .filter(opcode -> !InstructionSet.supports(opcode))
                .map(Opcode::name)
                .toList();
        assertThat(unsupported).isSubsetOf(REFUSED);
    }

    /** Between them, these three have all opcodes but the two on xf32. */
    @ParameterizedTest
    @EnumSource(names = {"GFX900", "GFX90A", "GFX950"})
    void everyVectorOpcodeRunsInItsPlainForm(Processor processor) {
        String code = OpcodeTable.of(processor).all().stream()
                .filter(opcode ->
                        opcode.family().isVectorAlu() && !opcode.family().isGraphics())
                .filter(opcode -> !REFUSED.contains(opcode.name()))
                .map(VectorCoverageTest::plainForm)
                .collect(Collectors.joining("\n"));
        assertThat(Snippet.on(processor.toString(), code)
                        .launch(WaveState.of("v0=lane"))
                        .findings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            gfx900 ! v_screen_partition_4se_b32 v0, v1                                  ! is not supported
            gfx900 ! v_pk_add_u16 v0, v1, v2 neg_lo:[1,0]                               ! with this neg_lo
            gfx900 ! v_mad_u32_u16 v0, v1, v2, v3 op_sel:[0,0,1,0]                      ! with this op_sel
            gfx900 ! v_and_b32_sdwa v0, v1, v2 clamp                                    ! with this clamp
            gfx90a ! v_mfma_f32_16x16x4f32 v[0:3], v4, v5, v[0:3] cbsz:1                ! beyond its 1 blocks
            gfx90a ! v_mfma_f32_4x4x1f32 v[0:3], v4, v5, v[0:3] cbsz:1 abid:2           ! beyond its 16 blocks
            """)
    void whatIsNotModelledIsRefused(String target, String instruction, String cause) {
        assertThatThrownBy(() -> Snippet.on(target, instruction).run(WaveState.of("v0=0")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    private static String plainForm(Opcode opcode) {
        String name = opcode.name();
        boolean accumulates = name.matches("v_(pk_)?(f?mac|dot\\dc|smfmac)_.*");
        return opcode.shapes().stream()
                .filter(shape -> !(accumulates && shape.role() == Role.SRC2))
                .map(shape -> operand(name + " " + shape.role(), shape))
                .collect(Collectors.joining(", ", opcode.mnemonic() + " ", ""));
    }

    private static String operand(String use, Shape shape) {
        if (use.matches("v_read\\w+ DST|v_(read|write)lane_b32 SRC1|v_writelane_b32 SRC0")) {
            return "s0";
        }
        if (use.matches("v_(mad|fma)(mk\\w+ SRC1|ak\\w+ SRC2)")) {
            return "0x1234";
        }
        if (use.matches("v_accvgpr_(mov.*|read_b32 SRC0|write_b32 DST)")) {
            return "a0";
        }
        int first = shape.role() == Role.SRC0 || shape.role() == Role.SRC1 ? 32 : 0;
        return shape.type() == OperandType.MASK ? "vcc" : "v[%d:%d]".formatted(first, first + shape.dwords() - 1);
    }
}
