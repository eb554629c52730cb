package wavesim.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wavesim.diag.InputException;
import wavesim.launch.Argument;
import wavesim.launch.Dim3;
import wavesim.launch.KernelInfo;
import wavesim.launch.Launch;
import wavesim.launch.Parameter;

class ArgumentLayoutTest {
    private static final Argument POINTER = new Argument.Pointer(0x1122_3344_5566_7788L);
    private static final KernelInfo KERNEL = kernel(
            Optional.of(List.of(
                    new Parameter("n", "int", Parameter.Kind.VALUE, 0, 4, 4),
                    new Parameter("tile", "", Parameter.Kind.LOCAL, 4, 4, 4),
                    new Parameter("x", "float*", Parameter.Kind.POINTER, 8, 8, 8))),
            16);

    @Test
    void localMemoryFollowsStaticSharedMemory() {
        ArgumentLayout layout = layout(KERNEL, Argument.of(7), new Argument.Local(100), POINTER);

        assertThat(HexFormat.of().formatHex(layout.bytes())).isEqualTo("07000000" + "20000000" + "8877665544332211");
        assertThat(layout.sharedBytes()).isEqualTo(132);
    }

    @Test
    void withoutMetadataArgumentsAreNaturallyAligned() {
        ArgumentLayout layout = layout(kernel(Optional.empty(), 0), Argument.of(7), POINTER);

        assertThat(HexFormat.of().formatHex(layout.bytes())).isEqualTo("07000000" + "00000000" + "8877665544332211");
    }

    @Test
    void theOnlyValueThatAPointerTakesIsNull() {
        assertThat(layout(KERNEL, Argument.of(7), new Argument.Local(0), Argument.of(0L))
                        .bytes())
                .hasSize(16);
        assertRefused(
                "argument 3 is a value of 8 bytes", KERNEL, Argument.of(7), new Argument.Local(0), Argument.of(1L));
    }

    @Test
    void aRefusalSaysWhatTheKernelTakes() {
        assertRefused("int n: a value of 4 bytes, tile: local memory, float* x: a buffer", KERNEL);
        assertRefused("argument 1 is a value of 8 bytes", KERNEL, Argument.of(7L), new Argument.Local(4), POINTER);
        assertRefused("argument 2 is a buffer", KERNEL, Argument.of(7), POINTER, POINTER);
        assertRefused("argument 2 is -1 bytes", KERNEL, Argument.of(7), new Argument.Local(-1), POINTER);
        assertRefused("takes 8 bytes of arguments", kernel(Optional.empty(), 8), POINTER, POINTER);
    }

    private static void assertRefused(String message, KernelInfo kernel, Argument... arguments) {
        assertThatThrownBy(() -> layout(kernel, arguments))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static ArgumentLayout layout(KernelInfo kernel, Argument... arguments) {
        return ArgumentLayout.of(kernel, Launch.of(Dim3.of(1), Dim3.of(1), arguments));
    }

    private static KernelInfo kernel(Optional<List<Parameter>> parameters, int argumentBytes) {
        return new KernelInfo("k", parameters, argumentBytes, 32, 8, 8, 20, 0, 1024, Optional.empty());
    }
}
