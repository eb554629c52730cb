package wavesim.ptx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.api.Code;
import wavesim.launch.Argument;
import wavesim.launch.Dim3;
import wavesim.launch.KernelInfo;
import wavesim.launch.Parameter;

/** Declarations, constants, parameters and the layout of memory. */
class ModulesTest {
    static final String VARIABLES = """
            .extern .global .s32 grid[3][2];
            .visible .global .s32 grid[3][2] = {{1, 2}, {3}};
            .const .v2 .f32 pairs[] = {{.5, 1e1}, {0f40400000, -2.0}};
            .weak .global .align 8 .u64 pointer = generic(grid) + 8;
            .global .align 8 .u8 pieces[8] = {0xff(grid + 4), 0xff00(grid + 4), 0xff0000(grid + 4), 0xff000000(grid + 4),
                0xff00000000(grid + 4), 0xff0000000000(grid + 4), 0xff000000000000(grid + 4), 0xff00(0xab)};
            .section .debug_info { .b32 12 .b8 1, 2 label: .b64 .debug_loc+4 }
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = " -> ", textBlock = """
            mov.b32 v, 2 + 3 * 4 - (1 << 2);                      -> 10
            mov.b32 v, 0x1F + 017 + 0b11 + 1U;                    -> 50
            mov.b32 v, -7 / 2;                                    -> -3
            mov.b32 v, -1 >> 60;                                  -> -1
            mov.b32 v, (.u64) -1 >> 60;                           -> 15
            mov.b32 v, ~0 >> 63;                                  -> 1
            mov.b32 v, -1 % 10;                                   -> 5
            mov.b32 v, (-1 < 0) + 2 * (-1 < 0U);                  -> 1
            mov.b32 v, 1 | 2 ^ 3 & 6;                             -> 1
            mov.b32 v, !0 && 1.5 > 1.0 ? WARP_SZ : 7;             -> 32
            mov.f32 v, 1.0 / 4.0;                                 -> 0x3e800000
            ld.global.b32 v, [grid + 8];                          -> 3
            ld.global.b32 v, grid[3];                             -> 0
            ld.const.b32 v, [pairs + 4];                          -> 0x41200000
            ld.const.b32 v, [pairs + 12];                         -> -0x40000000
            ld.global.u64 l0, [pointer]; ld.b32 v, [l0 + -4];     -> 2
            ld.global.u64 l0, [pieces]; ld.b32 v, [l0];           -> 2
            mov.b32 v, 1; { .reg .b32 v; mov.b32 v, 2; }          -> 1
            mov.b32 v, 1; { bra L; L: } { bra L; mov.b32 v, 2; L: } -> 1
            .reg .v4 .b32 w; mov.v4.b32 w, {1, 2, 3, 4}; add.u32 v, w.z, w.a; -> 7
            .reg .v4 .b32 w; mov.v4.b32 w, %ntid; add.u32 v, w.x, w.y; -> 2
            """)
    void evaluates(String body, int expected) {
        assertThat(Kernels.perThread(1, VARIABLES, body)).containsExactly(expected);
    }

    @Test
    void untidyTextIsTheSameModule() {
        String text = "\uFEFF// größe\r\n"
                + Kernels.module("/* ∑ */", "mov.b32\tv,\n7;").replace("\n", "\r\n") + " // end";
        assertThat(Code.parse("no extension", text).target()).isEqualTo("sm_90");
        assertThat(Kernels.run(text, 1, 1).words()).containsExactly(7);
    }

    @Test
    void describesAKernel() {
        KernelInfo kernel = Code.parse("test.ptx", Kernels.HEADER + """
                .shared .b8 unused[100]; .shared .b8 odd[5]; .extern .shared .align 16 .b8 dynamic[];
                .func f { .local .b32 x[3]; .reg .b32 r; mov.b32 r, x; mov.b32 r, odd; }
                .entry k(.param .u8 a, .param .u64 .ptr.shared.align 4 b, .param .u64 .ptr .const c, .param .align 4 .b8 d[12],
                         .param .u64 e) .reqntid 8, 4 {
                    .local .b32 y[2]; .reg .b32 r; mov.b32 r, y; mov.b32 r, dynamic; call f;
                }""").onlyKernel();
        assertThat(kernel.parameters().orElseThrow())
                .extracting(Parameter::kind, Parameter::offset, Parameter::bytes)
                .containsExactly(
                        tuple(Parameter.Kind.VALUE, 0, 1),
                        tuple(Parameter.Kind.LOCAL, 8, 8),
                        tuple(Parameter.Kind.POINTER, 16, 8),
                        tuple(Parameter.Kind.VALUE, 24, 12),
                        tuple(Parameter.Kind.EITHER, 40, 8));
        assertThat(kernel.sharedBytes()).isEqualTo(16);
        assertThat(kernel.privateBytes()).isEqualTo(20);
        assertThat(kernel.requiredBlock()).contains(new Dim3(8, 4, 1));
    }

    @Test
    void readsParametersThatStraddleWords() {
        String module = Kernels.HEADER + """
                .entry k(.param .u64 out, .param .u8 a, .param .b8 b[5], .param .s16 c) {
                    .reg .b64 base, at; .reg .b32 r<4>;
                    ld.param.u64 base, [out];
                    ld.param.u8 r0, [a]; ld.param.u8 r1, [b + 3]; ld.param.s16 r2, [c];
                    mov.u64 at, b; ld.param.u8 r3, [at + 4];
                    st.global.v4.b32 [base], {r0, r1, r2, r3};
                }""";
        Argument[] values = {
            new Argument.Value(new byte[] {9}),
            new Argument.Value(new byte[] {1, 2, 3, 4, 5}),
            new Argument.Value(new byte[] {-2, -1})
        };
        assertThat(Kernels.run(module, 1, 4, values).words()).containsExactly(9, 4, -2, 5);
    }
}
