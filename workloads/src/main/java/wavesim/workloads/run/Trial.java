package wavesim.workloads.run;

/**
 * One of the runs of a launch file, which take one seed after another.
 *
 * @param number counted from 1
 * @param planned how many runs there are if none fails
 */
public record Trial(long seed, int number, int planned) {
    boolean isLast() {
        return number == planned;
    }

    Trial next() {
        return new Trial(seed + 1, number + 1, planned);
    }

    /** What goes before the reason for a failure; empty where the user chose the seed. */
    String label() {
        return planned > 1 ? "with --seed " + seed + ": " : "";
    }
}
