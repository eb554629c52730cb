package wavesim.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wavesim.diag.InputException;
import wavesim.diag.Site;
import wavesim.workloads.document.Node;
import wavesim.workloads.document.Table;
import wavesim.workloads.document.TomlReader;

/** Turns the text of one {@code --arg} into an entry of a launch file's {@code args}. */
final class InlineArgument {
    static final String FORMS =
            "FILE.npy, TYPE:VALUE, TYPE[COUNT], TYPE[COUNT]:FILL, or an entry of a launch file in { }";

    private static final Pattern NPY = Pattern.compile("(?is)(?:.*/)?([^/]*)\\.npy");
    private static final Pattern SCALAR = Pattern.compile("(\\w+):(.+)");
    private static final Pattern BUFFER = Pattern.compile("(\\w+)\\[(.+)](?::(.+))?");

    private final Site site;
    private final Table entry;

    private InlineArgument(Site site) {
        this.site = site;
        this.entry = new Table(site);
    }

    static List<Node> parseAll(List<String> texts) {
        List<Node> entries = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String text : texts) {
            Site site = InlineLaunch.option("--arg", text);
            entries.add(
                    text.startsWith("{")
                            ? TomlReader.value(site, "args", text)
                            : new InlineArgument(site).parse(text, "arg" + entries.size(), names));
        }
        return entries;
    }

    /** A buffer is named after its file where that name is still free, and else after its position. */
    private Node parse(String text, String positionalName, Set<String> names) {
        Matcher npy = NPY.matcher(text);
        Matcher scalar = SCALAR.matcher(text);
        Matcher buffer = BUFFER.matcher(text);
        if (npy.matches()) {
            putText("name", names.add(npy.group(1)) ? npy.group(1) : positionalName);
            putText("file", text);
        } else if (scalar.matches()) {
            putText("type", scalar.group(1));
            putNumber("value", scalar.group(2));
        } else if (buffer.matches()) {
            putText("name", positionalName);
            putText("type", buffer.group(1));
            putNumber("count", buffer.group(2));
            putFill(Objects.requireNonNullElse(buffer.group(3), "0"));
        } else {
            throw new InputException(site, "an argument is " + FORMS);
        }
        return new Node(site, "args", entry);
    }

    private void putFill(String fill) {
        if (fill.equals("iota") || fill.equals("random")) {
            putText("fill", fill);
        } else {
            putNumber("fill", fill);
        }
    }

    private void putText(String key, String text) {
        entry.put(key, new Node(site, key, text));
    }

    private void putNumber(String key, String text) {
        entry.put(key, TomlReader.value(site, key, text));
    }
}
