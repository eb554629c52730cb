package wavesim.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import wavesim.api.Gates;
import wavesim.diag.Gate;

/** The options that say which findings and notes fail a command. */
final class GateOptions {
    @Option(
            names = "--error",
            paramLabel = "RULE",
            split = ",",
            description = "Count this rule's notes as findings; 'notes' stands for all.")
    List<String> errors = new ArrayList<>();

    @Option(
            names = "--ignore",
            paramLabel = "RULE",
            split = ",",
            description = "Drop the findings and notes of this rule or kind.")
    List<String> ignored = new ArrayList<>();

    Gate gate() {
        return Gates.of(errors, ignored);
    }
}
