package wavesim.check;

import java.util.ArrayList;
import java.util.List;

/** Accesses that are yet to be checked. */
final class Log {
    private final List<Entry> entries = new ArrayList<>();
    private int size;

    int size() {
        return size;
    }

    Entry get(int index) {
        return entries.get(index);
    }

    /** An entry for the caller to fill in. */
    Entry append(Origin origin) {
        if (size == entries.size()) {
            entries.add(new Entry(origin));
        }
        Entry entry = entries.get(size++);
        entry.origin = origin;
        return entry;
    }

    void clear() {
        size = 0;
    }
}
