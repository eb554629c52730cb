package wavesim.lane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows that live no longer than a block. Frames that never run at once share them, which keeps them in the cache. */
public final class Temporaries {
    private final List<int[]> rows = new ArrayList<>();
    private final int[] poison;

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

    int[] row(int index) {
        while (rows.size() <= index) {
            rows.add(new int[width()]);
        }
        return rows.get(index);
    }
}
