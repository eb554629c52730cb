package wavesim.gcn.asm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wavesim.diag.InputException;
import wavesim.diag.Site;
import wavesim.gcn.syntax.Tokens;

/** The lines of a file without their comments, handed out one by one. */
final class Source {
    /** A line in which every character has kept its column. */
    record Line(Site site, String text) {
        Tokens tokens() {
            return new Tokens(site, text);
        }
    }

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final List<Line> lines = new ArrayList<>();
    private final Iterator<Line> unread;
    private @Nullable Site openComment;

    Source(String file, String text) {
        int number = 0;
        for (String line : text.replace(BYTE_ORDER_MARK, ' ').lines().toList()) {
            Site site = Site.inText(file, ++number, 0);
            String code = withoutComments(site, line);
            if (!code.isBlank()) {
                lines.add(new Line(site, code));
            }
        }
        if (openComment != null) {
            throw new InputException(openComment, "the comment is never closed");
        }
        unread = lines.iterator();
    }

    /** All lines that are not blank, read or not. */
    List<Line> lines() {
        return lines;
    }

    boolean hasNext() {
        return unread.hasNext();
    }

    Line next() {
        return unread.next();
    }

    /** Takes the body of the block that opens at {@code opening}, and the line that ends it. */
    List<Line> linesUntil(String endDirective, Site opening) {
        var body = new ArrayList<Line>();
        while (hasNext()) {
            Line line = next();
            if (line.text().strip().equals(endDirective)) {
                return body;
            }
            body.add(line);
        }
        throw new InputException(opening, endDirective + " is missing");
    }

    private String withoutComments(Site site, String line) {
        char[] code = line.toCharArray();
        int at = 0;
        while (at < code.length) {
            if (openComment != null) {
                int close = line.indexOf("*/", at);
                int end = close < 0 ? code.length : close + 2;
                Arrays.fill(code, at, end, ' ');
                openComment = close < 0 ? openComment : null;
                at = end;
            } else if (code[at] == '/' && line.startsWith("/*", at)) {
                openComment = site;
                Arrays.fill(code, at, at + 2, ' ');
                at += 2;
            } else if (startsLineComment(code, at)) {
                break;
            } else {
                at = code[at] == '"' || code[at] == '\'' ? afterQuoted(code, at) : at + 1;
            }
        }
        return new String(code, 0, at);
    }

    private static boolean startsLineComment(char[] code, int at) {
        return switch (code[at]) {
            case ';' -> true;
            case '/' -> at + 1 < code.length && code[at + 1] == '/';
            case '#' -> new String(code, 0, at).isBlank();
            default -> false;
        };
    }

    private static int afterQuoted(char[] code, int opening) {
        int at = opening + 1;
        while (at < code.length && code[at] != code[opening]) {
            at += code[at] == '\\' ? 2 : 1;
        }
        return Math.min(at + 1, code.length);
    }
}
