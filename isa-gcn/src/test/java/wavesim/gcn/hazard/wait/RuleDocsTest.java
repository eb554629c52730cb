package wavesim.gcn.hazard.wait;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import wavesim.gcn.target.Processor;
import wavesim.gcn.target.Target;

/** Keeps the table in {@code docs/hazards.md} equal to the rules. {@code -DupdateDocs} rewrites it. */
class RuleDocsTest {
    private static final Path PAGE = Path.of("..", "docs", "hazards.md");
    private static final String START = "<!-- generated from rules.txt -->\n";
    private static final String END = "<!-- end of the generated table -->";

    @Test
    void theTableIsCurrent() throws IOException {
        String page = Files.readString(PAGE).replace("\r\n", "\n");
        String current = page.substring(0, page.indexOf(START)) + START + table() + page.substring(page.indexOf(END));
        if (Boolean.getBoolean("updateDocs")) {
            Files.writeString(PAGE, current);
        } else {
            assertThat(page).as("run this test with -DupdateDocs").isEqualTo(current);
        }
    }

    private static String table() {
        Map<String, String[]> rows = new LinkedHashMap<>();
        for (WaitRule rule : RuleTable.ALL) {
            String source =
                    (rule.source().isNote() ? "note: " : "") + rule.source().description();
            String head = "| `%s` | %s | %s | %s | "
                    .formatted(rule.id(), rule.first().description(true), rule.secondDescription(), source);
            String[] cells = rows.computeIfAbsent(
                    head,
                    _ -> Collections.nCopies(Processor.values().length, "").toArray(String[]::new));
            for (Processor processor : Processor.values()) {
                if (rule.holdsOn(Target.of(processor))) {
                    cells[processor.ordinal()] = states(rule);
                }
            }
        }
        StringBuilder table = new StringBuilder("\n| Rule | First | Second | Source |");
        Arrays.stream(Processor.values()).forEach(processor -> table.append(" " + processor + " |"));
        table.append("\n|" + "---|".repeat(4 + Processor.values().length) + "\n");
        rows.forEach((head, cells) -> table.append(head + String.join(" | ", cells) + " |\n"));
        return table + "\n";
    }

    private static String states(WaitRule rule) {
        return rule.states().stream()
                .map(states -> states == WaitRule.UNUSED ? "-" : states.toString())
                .collect(Collectors.joining("/"));
    }
}
