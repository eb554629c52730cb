package wavesim.gcn.lower.vector.matrix;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code blocks} products of a {@code size} by {@code depth} matrix and a {@code depth} by {@code size} one.
 *
 * <p>A "line" is a row of A or a column of B, numbered through all blocks. Lane {@code l} holds a part of line
 * {@code l % lines()}, and the lanes that share a line divide its depth between them.
 */
public record MatrixShape(int size, int depth, int blocks) {
    static final int LANES = 64;

    private static final Pattern SPELLING = Pattern.compile("(\\d+)x\\1x(\\d+)(?:_(\\d+)b)?");

    /** From its spelling in a mnemonic, such as {@code 16x16x4} or {@code 32x32x1_2b}. */
    public static MatrixShape of(String spelling) {
        Matcher parts = SPELLING.matcher(spelling);
        if (!parts.matches()) {
            throw new IllegalArgumentException(spelling);
        }
        int blocks = parts.group(3) == null ? 1 : Integer.parseInt(parts.group(3));
        return new MatrixShape(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), blocks);
    }

    int lines() {
        return size * blocks;
    }

    int lanesPerLine() {
        return LANES / lines();
    }

    /** How many elements of a dense A or B one lane holds. */
    int inputItems() {
        return depth / lanesPerLine();
    }

    /** How many elements of C or D one lane holds. */
    int outputItems() {
        return size * size * blocks / LANES;
    }

    // A lane holds `height` consecutive rows of one column of D. Further lanes take further blocks if the blocks are
    // small, and further rows otherwise; what is left over goes to further items.

    /** The lane of column 0 of a row of D. The other columns follow it. */
    int outputLane(int block, int row, int height) {
        int sideBySide = blocksSideBySide(height);
        return size * (block % sideBySide + sideBySide * (row / height % rowGroupsSideBySide(height)));
    }

    int outputItem(int block, int row, int height) {
        int rowsPerItemGroup = height * rowGroupsSideBySide(height);
        int groupsPerBlock = size / rowsPerItemGroup;
        return row % height + height * (row / rowsPerItemGroup + groupsPerBlock * (block / blocksSideBySide(height)));
    }

    private int blocksSideBySide(int height) {
        return Math.ceilDiv(LANES, size * size / height);
    }

    private int rowGroupsSideBySide(int height) {
        return LANES / blocksSideBySide(height) / size;
    }
}
