package wavesim.workloads.data;

/** Whole sequences, for tests. */
public final class Values {
    private Values() {}

    public static long[] of(Elements elements) {
        long[] values = new long[(int) elements.count()];
        elements.forEachChunk((first, chunk) -> {
            for (int i = 0; i < chunk.limit() / elements.type().bytes(); i++) {
                values[(int) first + i] = elements.type().get(chunk, i);
            }
        });
        return values;
    }
}
