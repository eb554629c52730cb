package wavesim.workloads.launchfile;

import java.util.List;
import java.util.Optional;
import wavesim.diag.Finding;
import wavesim.workloads.document.Table;

/**
 * A finding that a negative test must produce.
 *
 * @param line of the instruction that suffers; absent where any will do
 */
public record ExpectedFinding(Finding.Kind kind, Optional<Integer> line) {
    static ExpectedFinding of(Table table) {
        table.allowOnly(List.of("kind", "line"), "an expected finding");
        return new ExpectedFinding(
                table.get("kind").choice(List.of(Finding.Kind.values()), Finding.Kind::id),
                table.find("line").map(line -> (int) line.integer(1, Integer.MAX_VALUE)));
    }

    public boolean matches(Finding finding) {
        return finding.kind() == kind
                && line.map(wanted -> wanted == finding.site().line()).orElse(true);
    }

    @Override
    public String toString() {
        return kind.id() + line.map(wanted -> " at line " + wanted).orElse("");
    }
}
