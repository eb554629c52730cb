package wavesim.gcn.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wavesim.gcn.lint.Linting.expand;
import static wavesim.gcn.lint.Linting.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.diag.InputException;

class MendTest {
    private static final List<String> INSTRUCTIONS = List.of(
            "WRITE",
            "PERMUTE",
            "v_cmpx_eq_u32 v2, v3",
            "ds_read_b32 v0, v2",
            "global_load_dword v2, v[4:5], off",
            "s_load_dword s4, s[0:1], 0",
            "v_readlane_b32 s4, v1, s4",
            "v_add_u32 v3, s4, v2",
            "s_cbranch_scc0 L",
            "s_branch L");

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            WRITE|  PERMUTE ; why ! WRITE|  s_nop 1|  PERMUTE ; why
            a: PERMUTE|WRITE|s_cbranch_scc0 a ! a: s_nop 0|   PERMUTE|WRITE|s_cbranch_scc0 a
            ds_read_b32 v2, v3|WRITE|v_add_u32_dpp v1, v0, v2 row_shr:1 ! ds_read_b32 v2, v3|WRITE|s_waitcnt lgkmcnt(0)|s_nop 0|v_add_u32_dpp v1, v0, v2 row_shr:1
            ds_read_b32 v0, v3|ds_read_b32 v1, v3|WRITE|v_mov_b32 v1, 0 ! ds_read_b32 v0, v3|ds_read_b32 v1, v3|s_waitcnt lgkmcnt(1)|WRITE|s_waitcnt lgkmcnt(0)|v_mov_b32 v1, 0
            v_readlane_b32 s4, v5, 0|WRITE|PERMUTE|global_load_dword v7, v6, s[4:5] ! v_readlane_b32 s4, v5, 0|WRITE|s_nop 2|PERMUTE|global_load_dword v7, v6, s[4:5]
            """)
    void addsTheFewestLines(String fragment, String expected) {
        assertThat(mend(fragment)).isEqualTo(expand(expected));
    }

    @Test
    void keepsEveryOtherCharacter() {
        assertThat(mend("\uFEFFa:\tPERMUTE ; é\r|WRITE\r|\tv_mov_b32_dpp v2, v0 row_shr:1"))
                .isEqualTo(expand("\uFEFFa:\tPERMUTE ; é\r|WRITE\r|\ts_nop 1\r|\tv_mov_b32_dpp v2, v0 row_shr:1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            s_cbranch_scc0 4|WRITE|PERMUTE|s_barrier|s_endpgm ! use a label
            WRITE|s_getpc_b64 s[0:1]|PERMUTE|s_add_u32 s0, s0, f@rel32@lo+12 ! counts from an s_getpc_b64
            s_setpc_b64 s[6:7]|WRITE|PERMUTE|s_endpgm ! jumps by a distance
            """)
    void declinesWhereDistancesMatter(String fragment, String cause) {
        assertThatThrownBy(() -> mend(fragment))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Property(tries = 300, seed = "1")
    void everyAddedLineIsNeededAndNoneIsMissing(@ForAll long seed) {
        var random = new Random(seed);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            lines.add("L" + i + ":");
            lines.add(INSTRUCTIONS.get(random.nextInt(INSTRUCTIONS.size())).replace(" L", " L" + random.nextInt(12)));
        }
        String original = expand(String.join("|", lines));
        List<String> mended = List.of(mend(original).split("\\|", -1));
        assertThat(mended.stream().filter(line -> !isAdded(line)).collect(Collectors.joining("|")))
                .isEqualTo(original);
        assertThat(errors(mended)).as("%s", mended).isZero();
        for (int i = 0; i < mended.size(); i++) {
            if (isAdded(mended.get(i))) {
                List<String> without = new ArrayList<>(mended);
                without.remove(i);
                assertThat(errors(without))
                        .as("%s without line %d", mended, i + 1)
                        .isPositive();
            }
        }
    }

    private static boolean isAdded(String line) {
        return line.startsWith("s_nop") || line.startsWith("s_waitcnt");
    }

    private static long errors(List<String> lines) {
        return Linting.check(String.join("|", lines)).stream()
                .filter(finding -> !finding.isNote())
                .count();
    }
}
