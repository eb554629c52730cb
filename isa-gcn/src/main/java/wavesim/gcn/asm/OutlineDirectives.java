package wavesim.gcn.asm;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import wavesim.diag.Site;
import wavesim.gcn.syntax.Tokens;

/**
 * The directives that count differently in an {@link Outline}. It takes every triple, and passes over descriptors and
 * metadata, which hold no instruction and would tie the text to one target.
 */
final class OutlineDirectives {
    private static final List<String> TARGETS = List.of(".amdgcn_target", ".amd_amdgpu_isa");

    /** A triple has four parts before the target id, which may hold dashes itself. */
    private static final int TARGET_ID = 4;

    private static final Pattern TG_SPLIT = Pattern.compile("\\s*\\.amdhsa_tg_split\\s+1\\s*(;.*|//.*)?");

    private final Source source;
    private final Set<Boolean> splitModes = new HashSet<>();
    private final Set<String> functions = new HashSet<>();

    OutlineDirectives(Source source) {
        this.source = source;
    }

    /** The chosen target, or else the one that the text names. Choosing the text's own processor keeps its suffixes. */
    static Optional<String> targetOf(Source source, Optional<String> chosen) {
        Optional<String> named = source.lines().stream()
                .filter(line -> TARGETS.stream().anyMatch(line.text().stripLeading()::startsWith))
                .findFirst()
                .map(line -> targetId(line.tokens()));
        return named.filter(id -> chosen.isEmpty() || id.startsWith(chosen.get() + ":"))
                .or(() -> chosen);
    }

    boolean allKernelsAreSplit() {
        return splitModes.equals(Set.of(true));
    }

    private static String targetId(Tokens tokens) {
        tokens.next();
        int position = tokens.position();
        String[] parts = tokens.string().split("-", TARGET_ID + 1);
        if (parts.length <= TARGET_ID || !parts[0].equals("amdgcn")) {
            throw tokens.errorAt(position, "expected a target like \"amdgcn-amd-amdhsa--gfx942\"");
        }
        return parts[TARGET_ID];
    }

    /** The names of the functions and kernels. */
    Set<String> functions() {
        return functions;
    }

    /** Carries out a directive if it is one of these. */
    boolean handle(String directive, Tokens tokens) {
        Site site = tokens.site();
        switch (directive) {
            case ".type" -> {
                String name = Names.take(tokens);
                if (tokens.rest().matches(".*(function|STT_FUNC)\"?")) {
                    functions.add(name);
                }
            }
            case ".amdgpu_hsa_kernel" -> functions.add(Names.take(tokens));
            case ".amdhsa_kernel" -> {
                functions.add(Names.take(tokens));
                splitModes.add(source.linesUntil(".end_amdhsa_kernel", site).stream()
                        .anyMatch(line -> TG_SPLIT.matcher(line.text()).matches()));
            }
            case ".amd_kernel_code_t", ".amdgpu_metadata", ".amdgpu_pal_metadata", ".amd_amdgpu_hsa_metadata" ->
                source.linesUntil(".end_" + directive.substring(1), site);
            case ".amdgcn_target",
                    ".amd_amdgpu_isa",
                    ".amd_amdgpu_pal_metadata",
                    ".amdhsa_code_object_version",
                    ".hsa_code_object_version",
                    ".hsa_code_object_isa" -> {}
            default -> {
                return false;
            }
        }
        while (!tokens.atEnd()) {
            tokens.next();
        }
        return true;
    }
}
