package wavesim.timing;

/**
 * One scheduler of an SM. Its waves queue for the pipe that each needs next. It issues what can go soonest, and of
 * several the wave that has been ready longest, so that none starves.
 */
final class Simd {
    static final long IDLE = Long.MAX_VALUE;

    private static final int SLOT_BITS = 8;

    /** The cycle of its next issue, or {@link #IDLE}. */
    long nextIssue = IDLE;

    /** How many waves live on it. */
    int waves;

    private final int turn;
    private final int phase;
    private final int[] portOf;
    private final long[] portFreeAt;
    private final long[] pipeFreeAt;

    /** For each pipe a ring of waves, each as its ready cycle and its slot, by ready cycle. */
    private final long[] queues;

    private final int queueBits;
    private final int[] heads;
    private final int[] tails;
    /** A bit for each pipe whose queue is not empty. */
    private int queued;

    private int nextPipe;

    /**
     * A SIMD that has its turn at each cycle that is {@code index} modulo {@code turn}.
     *
     * @param turn a power of two
     */
    Simd(int index, int turn, int[] portOf, int capacity) {
        this.turn = turn;
        this.phase = index % turn;
        this.portOf = portOf;
        portFreeAt = new long[portOf.length];
        pipeFreeAt = new long[portOf.length];
        heads = new int[portOf.length];
        tails = new int[portOf.length];
        queueBits = Integer.SIZE - Integer.numberOfLeadingZeros(capacity - 1);
        queues = new long[portOf.length << queueBits];
    }

    /** Its first turn at or after a cycle. */
    long turnAt(long cycle) {
        return cycle + ((phase - cycle) & (turn - 1));
    }

    /** Queues a wave that is ready from one of its turns. It counts from the next {@link #choose}. */
    void enqueue(int slot, int pipe, long readyAt) {
        int at = tails[pipe]++;
        for (int head = heads[pipe]; at != head; at--) {
            long before = queues[place(pipe, at - 1)];
            if (before >> SLOT_BITS <= readyAt) {
                break;
            }
            queues[place(pipe, at)] = before;
        }
        queues[place(pipe, at)] = readyAt << SLOT_BITS | slot;
        queued |= 1 << pipe;
    }

    /** Sets {@link #nextIssue}. */
    void choose() {
        long soonest = IDLE;
        long oldest = IDLE;
        for (int pipes = queued; pipes != 0; pipes &= pipes - 1) {
            int pipe = Integer.numberOfTrailingZeros(pipes);
            long readyAt = queues[place(pipe, heads[pipe])] >> SLOT_BITS;
            long cycle = Math.max(readyAt, Math.max(pipeFreeAt[pipe], portFreeAt[portOf[pipe]]));
            if (cycle < soonest || (cycle == soonest && readyAt < oldest)) {
                soonest = cycle;
                oldest = readyAt;
                nextPipe = pipe;
            }
        }
        nextIssue = soonest;
    }

    /** Takes the chosen wave off its queue, and gives its slot. */
    int take() {
        int pipe = nextPipe;
        long wave = queues[place(pipe, heads[pipe]++)];
        queued &= ~((heads[pipe] == tails[pipe] ? 1 : 0) << pipe);
        return (int) wave & ((1 << SLOT_BITS) - 1);
    }

    long pipeBusyUntil(int pipe) {
        return pipeFreeAt[pipe];
    }

    void occupy(TimedStep step, long cycle) {
        portFreeAt[portOf[step.pipe]] = cycle + step.issueCycles;
        if (step.pipeCycles > 0) {
            pipeFreeAt[step.pipe] = turnAt(cycle + step.pipeCycles);
        }
    }

    /** Keeps a pipe busy at least until a cycle. */
    void block(int pipe, long cycle) {
        pipeFreeAt[pipe] = Math.max(pipeFreeAt[pipe], turnAt(cycle));
    }

    private int place(int pipe, int position) {
        return pipe << queueBits | (position & ((1 << queueBits) - 1));
    }
}
