package wavesim.gcn.lint;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import wavesim.diag.Finding;
import wavesim.diag.Gate;
import wavesim.spi.Linter;

/** Lints fragments in which {@code |} ends a line. */
final class Linting {
    static final String WRITE = "v_mov_b32 v0, 0";

    /** Needs two wait states after {@link #WRITE}. */
    static final String PERMUTE = "v_mov_b32_dpp v1, v0 row_shr:1";

    private static final Linter.Request GFX906 = new Linter.Request(Optional.of("gfx906"), Gate.DEFAULT, false);

    private Linting() {}

    static List<Finding> check(String fragment) {
        return new GcnLinter().check("t.s", bytes(fragment), GFX906);
    }

    /** The line and rule of each finding and note. */
    static List<String> lint(String fragment) {
        return check(fragment).stream()
                .map(it -> it.site().line() + " " + it.rule())
                .toList();
    }

    static String mend(String fragment) {
        return new GcnLinter().mend("t.s", bytes(fragment), GFX906).replace('\n', '|');
    }

    /** Fills in {@code WRITE} and {@code PERMUTE}. */
    static String expand(String fragment) {
        return fragment.replace("WRITE", WRITE).replace("PERMUTE", PERMUTE);
    }

    private static byte[] bytes(String fragment) {
        return expand(fragment).replace('|', '\n').getBytes(StandardCharsets.UTF_8);
    }
}
