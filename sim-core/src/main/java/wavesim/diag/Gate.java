package wavesim.diag;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Moves findings across the line that fails a run. It knows each by its {@linkplain Finding#rule rule} and by its kind.
 *
 * @param errors the notes that count as findings; {@link #NOTES} stands for all
 * @param ignored the findings and notes that are dropped, even if they are among the errors; {@link #NOTES} stands for
 *     all that remain notes
 */
public record Gate(Set<String> errors, Set<String> ignored) {
    public static final String NOTES = "notes";
    public static final Gate DEFAULT = new Gate(Set.of(), Set.of());

    public Gate {
        errors = Set.copyOf(errors);
        ignored = Set.copyOf(ignored);
    }

    /** Those that fail a run. */
    public List<Finding> findings(List<Finding> all) {
        return select(all, false);
    }

    /** Those that do not. */
    public List<Finding> notes(List<Finding> all) {
        return select(all, true);
    }

    /** Whether the notes of a rule count as findings. */
    public boolean promotes(Finding.Kind kind, String rule) {
        return errors.contains(rule) || errors.contains(kind.id()) || errors.contains(NOTES);
    }

    private List<Finding> select(List<Finding> all, boolean notes) {
        List<Finding> selected = new ArrayList<>();
        for (Finding finding : all) {
            boolean note = finding.isNote() && !promotes(finding.kind(), finding.rule());
            if (note == notes && !drops(finding) && !(note && ignored.contains(NOTES))) {
                selected.add(finding.withNote(note));
            }
        }
        return List.copyOf(selected);
    }

    private boolean drops(Finding finding) {
        return ignored.contains(finding.rule())
                || ignored.contains(finding.kind().id());
    }
}
