package wavesim.cli.report;

import java.util.List;
import java.util.StringJoiner;

/** Lines of a label and a value, with the values in one column. */
final class Columns {
    private static final int LABEL_WIDTH = 14;

    private final StringBuilder text = new StringBuilder();

    static String number(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int i = digits.length() - 3; i > 0; i -= 3) {
            digits.insert(i, ',');
        }
        return digits.toString();
    }

    /** A number and its noun, which takes an s unless there is one. */
    static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String tenths(double value) {
        long tenths = Math.round(value * 10);
        return number(tenths / 10) + "." + tenths % 10;
    }

    void line(String line) {
        text.append(line.stripTrailing()).append('\n');
    }

    void row(String label, String value) {
        line("  " + label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())) + value);
    }

    /** One label for several lines; nothing where there is no line. */
    void rows(String label, List<String> values) {
        for (int i = 0; i < values.size(); i++) {
            row(i == 0 ? label : "", values.get(i));
        }
    }

    /** Lines up cells: the first {@code textColumns} of each row on the left, and the rest, numbers, on the right. */
    static List<String> aligned(int textColumns, List<List<String>> rows) {
        List<StringJoiner> lines =
                rows.stream().map(_ -> new StringJoiner("  ")).toList();
        int columns = rows.isEmpty() ? 0 : rows.getFirst().size();
        for (int column = 0; column < columns; column++) {
            int width = 0;
            for (List<String> row : rows) {
                width = Math.max(width, row.get(column).length());
            }
            for (int i = 0; i < rows.size(); i++) {
                String cell = rows.get(i).get(column);
                String padding = " ".repeat(width - cell.length());
                lines.get(i).add(column < textColumns ? cell + padding : padding + cell);
            }
        }
        return lines.stream().map(StringJoiner::toString).toList();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
