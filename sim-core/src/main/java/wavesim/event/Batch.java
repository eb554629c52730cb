package wavesim.event;

/** Records that travel together. It belongs to one thread at a time; the queues order the hand-over. */
final class Batch {
    static final int RECORDS = 128;

    final long[] words = new long[RECORDS * Event.WORDS];

    /** How many words are filled. */
    int length;
}
