package wavesim.lane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows that live no longer than a block. Frames that never run at once share them, which keeps them in the cache. */
public final class Temporaries {
    private final List<int[]> rows = new ArrayList<>();
    private final int[] poison;
    private int[] spare = new int[0];

    public Temporaries(int width) {
        poison = new int[width];
        Arrays.fill(poison, Frame.POISON);
    }

    int width() {
        return poison.length;
    }

    int[] poison() {
        return poison;
    }

    int[] spareWords(int count) {
        if (spare.length < count) {
            spare = new int[count];
        }
        return spare;
    }

    int[] row(int index) {
        while (rows.size() <= index) {
            rows.add(new int[width()]);
        }
        return rows.get(index);
    }
}
