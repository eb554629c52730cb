package wavesim.workloads.run;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import wavesim.diag.InputException;

/** A glob that takes files out of a suite. As in {@code .gitignore}, it may match at any depth, and match a folder. */
final class Exclusion {
    private final PathMatcher matcher;

    Exclusion(String glob) {
        // The JDK's "**/" stands for at least one folder; people mean it to stand for none too.
        String pattern = glob.replaceAll("^\\./|/$", "").replace("**/", "{**/,}");
        try {
            matcher = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
        } catch (PatternSyntaxException e) {
            throw new InputException("'" + glob + "' is not a glob: " + e.getDescription(), e);
        }
    }

    /** Whether the glob matches the end of the path of {@code file}, or of a folder between {@code root} and it. */
    boolean covers(Path root, Path file) {
        Path path = file;
        do {
            if (matchesEndOf(path) || matchesEndOf(path.toAbsolutePath().normalize())) {
                return true;
            }
            path = path.getParent();
        } while (path != null && path.getNameCount() > root.getNameCount());
        return false;
    }

    private boolean matchesEndOf(Path path) {
        int names = path.getNameCount();
        return matcher.matches(path)
                || IntStream.range(0, names).anyMatch(start -> matcher.matches(path.subpath(start, names)));
    }
}
