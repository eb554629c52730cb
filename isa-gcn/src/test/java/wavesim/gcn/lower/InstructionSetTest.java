package wavesim.gcn.lower;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wavesim.gcn.encoding.OpcodeTable;
import wavesim.gcn.target.Processor;

class InstructionSetTest {
    /** Trap handlers, messages, graphics, the global data share, and a layout that the manual does not give. */
    private static final String REFUSED =
            "image_.*|exp|s_rfe.*|s_endpgm_.*|s_sendmsg.*|ds_gws_.*|ds_ordered_count|ds_read_b96_tr_b6";

    @ParameterizedTest
    @EnumSource(Processor.class)
    void declaresEveryScalarAndMemoryOpcodeThatIsNotRefused(Processor processor) {
        assertThat(OpcodeTable.of(processor).all())
                .filteredOn(opcode -> !opcode.family().isVectorAlu())
                .isNotEmpty()
                .allMatch(opcode ->
                        InstructionSet.supports(opcode) != opcode.name().matches(REFUSED));
    }
}
