package wavesim.diag;

/**
 * A place in loaded code.
 *
 * @param line counted from 1; 0 in a code object, which has no text
 * @param column counted from 1; 0 where unknown
 * @param offset bytes into the machine code; -1 in PTX, which has none
 * @param text the instruction, for people; empty where there is none
 * @param source the source line from debug information, as {@code file:line}; empty where unknown
 */
public record Site(String file, int line, int column, long offset, String text, String source) {
    public static Site inText(String file, int line, int column) {
        return new Site(file, line, column, -1, "", "");
    }

    @Override
    public String toString() {
        if (line > 0) {
            return file + ":" + line + (column > 0 ? ":" + column : "");
        }
        return offset < 0 ? file : file + "+0x" + Long.toHexString(offset);
    }
}
