package wavesim.ptx.lower;

import java.util.Arrays;
import java.util.NavigableMap;
import wavesim.ir.Primitive;

/** Maps an index or a function's address to a location. */
record JumpTable(long[] keys, long[] locations, long otherwise) implements Primitive {
    static JumpTable of(NavigableMap<Long, Long> entries, long otherwise) {
        return new JumpTable(
                entries.keySet().stream().mapToLong(key -> key).toArray(),
                entries.values().stream().mapToLong(location -> location).toArray(),
                otherwise);
    }

    @Override
    public long apply(long key, long b, long c) {
        int index = Arrays.binarySearch(keys, key);
        return index < 0 ? otherwise : locations[index];
    }
}
