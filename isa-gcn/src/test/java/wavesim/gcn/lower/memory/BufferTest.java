package wavesim.gcn.lower.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.diag.InputException;
import wavesim.gcn.lower.Snippet;
import wavesim.gcn.lower.WaveState;

/** The descriptor is in {@code s[0:3]}; the tables give its fields, and the memory's address is added to its base. */
class BufferTest {
    private static final String DESCRIBE = "s_mov_b32 s0, s32; s_or_b32 s1, s1, s33;";

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            buffer_load_dwordx4 v[4:7], v0, s[0:3], 0 offen | s2=16 v0=4 v0@1=0 mem0=9 mem1=1 mem3=3 mem4=4 \
                                                                                | v4@0=1 v6@0=3 v7@0=0 v4@1=9 v7@1=3
            buffer_load_dword v4, v0, s[0:3], s4 offen      | s2=8 s4=4 v0@1=4 mem1=1 mem2=2 | v4@0=1 v4@1=0
            buffer_load_dword v4, off, s[0:3], s4           | s2=8 s4=12 mem3=1 v4=5         | v4=0
            buffer_load_dword v4, off, s[0:3], 0 offset:4   | s2=7 mem1=1                    | v4=0
            buffer_load_dword v4, v0, s[0:3], 0 offen offset:8 | s2=8 v0=-4 mem1=1           | v4=1
            buffer_load_sshort v4, off, s[0:3], 0 offset:2  | s2=4 mem0=0x80000000           | v4=-32768
            buffer_load_dword v4, off, s[0:3], 0            | s2=4 s3=0 mem0=1               | v4=0
            buffer_store_dwordx2 v[4:5], off, s[0:3], 0     | s2=4 v4=4 v5=5                 | mem0=4 mem1=0
            buffer_load_dword v4, v[0:1], s[0:3], 0 idxen offen | s1=0x80000 s2=2 v0=lane v1=4 mem3=3 mem5=5 | v4@1=3 v4@2=0
            buffer_store_dword v64, off, s[0:3], 0          | s1=0x80000 s3=0x800000         | mem2=1 mem126=63
            buffer_atomic_add v4, v0, s[0:3], 0 offen glc   | s2=4 v0=4 v0@1=0 v4=2 mem0=5   | v4@0=0 v4@1=5 mem0=7 mem1=0
            buffer_load_dword v0, s[0:3], 0 offen lds; s_waitcnt 0; ds_read_b64 v[4:5], v1 \
                                                            | s2=4 v0@1=4 mem0=7 mem1=8      | v4=7 v5=0
            ds_write_b32 v0, v1; s_waitcnt 0; buffer_store_lds_dword s[0:3], 0 lds | s2=4 m0=8 v0=8 v1=3 exec=1 | mem0=3
            """)
    void addressesAndRanges(String code, String inputs, String outputs) {
        Snippet.on("gfx906", DESCRIBE + code).check("s3=0x20000 " + inputs, outputs);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            tbuffer_load_format_xyzw v[4:7]     | dfmt:10, nfmt:0 | mem0=0xff330000 | v5=0 v6=0.2f v7=1f
            tbuffer_load_format_xy v[4:5]       | dfmt:3, nfmt:1  | mem0=0x7f80     | v4=-1f v5=1f
            tbuffer_load_format_xy v[4:5]       | dfmt:2, nfmt:3  | mem0=0x1fffe v5=9 | v4=-2f v5=0
            tbuffer_load_format_xyzw v[4:7]     | dfmt:9, nfmt:5  | mem0=0x801ffc01 | v4=1 v5=-1 v6=1 v7=-2
            tbuffer_load_format_xyz v[4:6]      | dfmt:6, nfmt:7  | mem0=0x702003c0 | v4=1f v5=2f v6=0.5f
            tbuffer_load_format_xyzw v[4:7]     | dfmt:14, nfmt:4 | mem3=3 s2=15 v7=9 mem0=1 | v4=0 v7=0
            tbuffer_load_format_d16_xy v4       | dfmt:11, nfmt:7 | mem0=1f mem1=-2f | v4=0xc0003c00
            tbuffer_store_format_xyzw v[4:7]    | dfmt:10, nfmt:0 | v4=-1f v5=0.2f v6=1f v7=7f | mem0=0xffff3300
            tbuffer_store_format_xy v[4:5]      | dfmt:5, nfmt:7  | v4=1f v5=-2f    | mem0=0xc0003c00
            tbuffer_store_format_d16_x v4       | dfmt:1, nfmt:4  | v4=0x70012 mem0=-1 | mem0=0xffffff12
            """)
    void formatsOfTheInstruction(String access, String format, String inputs, String outputs) {
        Snippet.on("gfx900", DESCRIBE + access + ", off, s[0:3], " + format + ", 0")
                .check("s2=16 s3=0x20000 " + inputs, outputs);
    }

    /** The descriptors select {@code g, r, 0, 1} from 8_8 sint, {@code r} from 16 float, and all of 32_32_32 uint. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            buffer_load_format_xyzw v[4:7]   | s3=0x1d225 s2=2 mem0=0x7fe02       | v4=-2 v5=2 v6=0 v7=1
            buffer_load_format_xyzw v[4:7]   | s3=0x1d225 s2=1 mem0=0x7fe02       | v4=0 v5=0 v6=0 v7=1
            buffer_load_format_d16_hi_x v4   | s3=0x17004 s2=2 mem0=0x3c00 v4=5   | v4=0x3c000005
            buffer_store_format_xyz v[4:6]   | s3=0x6cfac s2=12 v4=4 v6=6 mem3=3  | mem0=4 mem2=6 mem3=3
            """)
    void formatsOfTheDescriptor(String access, String inputs, String outputs) {
        Snippet.on("gfx900", DESCRIBE + access + ", off, s[0:3], 0").check(inputs, outputs);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx900", "gfx942"})
    void formatZeroAssemblesButIsNotGuessedAt(String target) {
        Snippet snippet =
                Snippet.on(target, "tbuffer_load_format_x v4, off, s[0:3], 0 format:[BUF_DATA_FORMAT_INVALID]");
        assertThatThrownBy(() -> snippet.launch(WaveState.of(""))).hasMessageContaining("defines no conversion");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx90a", "gfx942", "gfx950"})
    void cdna2AndLaterHaveMinimumAndMaximumOfDoubles(String target) {
        String returns = target.equals("gfx90a") ? " glc" : " sc0";
        String inputs = "s2=8 s3=0x20000 exec=1 v[4:5]=-3d mem[0:1]=2d";
        Snippet.on(target, DESCRIBE + "buffer_atomic_min_f64 v[4:5], off, s[0:3], 0" + returns)
                .check(inputs, "mem[0:1]=-3d v[4:5]@0=2d");
        Snippet.on(target, DESCRIBE + "buffer_atomic_max_f64 v[4:5], off, s[0:3], 0" + returns)
                .check(inputs, "mem[0:1]=2d v[4:5]@0=2d");
        Snippet.on(target, DESCRIBE + "buffer_atomic_min_f64 v[4:5], off, s[0:3], 0 offset:4")
                .check(inputs, "mem[0:1]=2d mem2=0");
    }

    /** As llvm-mc does. The {@code fmin} spellings are RDNA's. */
    @ParameterizedTest
    @CsvSource({
        "gfx900, min_f64",
        "gfx906, max_f64",
        "gfx908, min_f64",
        "gfx906, fmin",
        "gfx90a, fmin_x2",
        "gfx942, fmax",
        "gfx950, min_f32",
        "gfx950, max_num_f32"
    })
    void otherFloatExtremesAreRefused(String target, String operation) {
        Snippet snippet = Snippet.on(target, "buffer_atomic_" + operation + " v[4:5], off, s[0:3], 0");
        assertThatThrownBy(() -> snippet.launch(WaveState.of("")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("buffer_atomic_" + operation);
    }

    @Property(tries = 20, seed = "1")
    void swizzlesAsTheManualSays(
            @ForAll @IntRange(max = 3) int indexStrideCode,
            @ForAll @IntRange(min = 2, max = 8) int strideDwords,
            @ForAll @IntRange(max = 6) int offsetDwords) {
        int indexStride = 8 << indexStrideCode;
        WaveState state = WaveState.of("s2=64 v0=lane v1=" + offsetDwords * 4)
                .withSgpr(1, 1 << 31 | (strideDwords * 4) << 16)
                .withSgpr(3, 0x20000 | indexStrideCode << 21)
                .withMemory(dword -> dword);
        Snippet.on("gfx942", DESCRIBE + "buffer_load_dwordx2 v[4:5], v[0:1], s[0:3], 0 idxen offen")
                .run(state);
        for (int i = 0; i < 2; i++) {
            int dword = offsetDwords + i;
            assertThat(state.vgpr(4 + i))
                    .containsExactly(IntStream.range(0, WaveState.LANES)
                            .map(index ->
                                    (index / indexStride * strideDwords + dword) * indexStride + index % indexStride)
                            .toArray());
        }
    }
}
