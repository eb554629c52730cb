package wavesim.timing;

import java.util.Arrays;

/**
 * What the memory instructions of a wave's block asked for, kept from the block's execution until they issue: for each, its
 * passes through the shared-memory banks and the cache lines that it touches.
 */
final class Footprint {
    /** An entry is three words: the instruction, its passes and its number of touches. */
    private static final int PASSES = 1;

    private static final int TOUCHES = 2;
    private static final int HEADER = 3;

    private int[] words = new int[0];
    private long[] touches = new long[0];
    private int wordCount;
    private int touchCount;

    /** The entry that is being written or read, and its first touch. */
    private int entry;

    private int firstTouch;
    private long highestLine;

    void clear() {
        wordCount = 0;
        touchCount = 0;
    }

    /** Directs what follows to an instruction, which is the last one again or a later one. */
    void open(int instruction) {
        if (wordCount > 0 && words[entry] == instruction) {
            return;
        }
        if (wordCount == words.length) {
            words = Arrays.copyOf(words, 2 * wordCount + 2 * HEADER);
        }
        entry = wordCount;
        wordCount += HEADER;
        words[entry] = instruction;
        words[entry + PASSES] = 0;
        words[entry + TOUCHES] = 0;
        firstTouch = touchCount;
        highestLine = -1;
    }

    void addPasses(int passes) {
        words[entry + PASSES] += passes;
    }

    /** Adds sectors of a line to those that the instruction touches, and gives the line's index among its touches. */
    int addSectors(long line, int sectors) {
        // Lanes mostly go upwards, so there is seldom far to look.
        for (int at = touchCount - 1; line <= highestLine && at >= firstTouch; at--) {
            if (Touch.line(touches[at]) == line) {
                touches[at] |= sectors;
                return at - firstTouch;
            }
        }
        if (touchCount == touches.length) {
            touches = Arrays.copyOf(touches, 2 * touchCount + 4);
        }
        highestLine = Math.max(highestLine, line);
        touches[touchCount++] = Touch.of(line, sectors);
        return words[entry + TOUCHES]++;
    }

    void setUpdates(int index, int updates) {
        touches[firstTouch + index] = Touch.withUpdates(touch(index), updates);
    }

    /** Turns from writing to reading. */
    void rewind() {
        entry = 0;
        firstTouch = 0;
    }

    /** Moves on to an instruction's entry; false if no lane of it accessed memory. */
    boolean seek(int instruction) {
        for (; entry < wordCount && words[entry] < instruction; entry += HEADER) {
            firstTouch += touches();
        }
        return entry < wordCount && words[entry] == instruction;
    }

    int passes() {
        return words[entry + PASSES];
    }

    int touches() {
        return words[entry + TOUCHES];
    }

    long touch(int index) {
        return touches[firstTouch + index];
    }
}
