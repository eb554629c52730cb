package wavesim.lane;

/** A long as two words. */
public final class Words {
    private Words() {}

    public static long join(int low, int high) {
        return (long) high << 32 | Integer.toUnsignedLong(low);
    }

    public static int high(long pair) {
        return (int) (pair >> 32);
    }
}
