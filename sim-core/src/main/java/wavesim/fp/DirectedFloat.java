package wavesim.fp;

/** A shortcut for F32 sums that round up, down or toward zero, which math libraries use in functions such as exp. */
final class DirectedFloat {
    private DirectedFloat() {}

    static boolean serves(FloatUnit unit) {
        Rounding rounding = unit.mode().rounding();
        return unit.format() == FloatFormat.F32
                && rounding != Rounding.NEAREST_EVEN
                && rounding != Rounding.NEAREST_AWAY;
    }

    static boolean inRange(double sum) {
        return sum != 0 && Math.abs(sum) <= Float.MAX_VALUE;
    }

    /** Rounds {@code x + y}: takes the nearest float, and steps to its neighbour if it is on the wrong side. */
    static long sum(FloatUnit unit, double x, double y) {
        double sum = x + y;
        // Knuth's two-sum gives exactly what the double lost.
        double yPart = sum - x;
        double lost = (x - (sum - yPart)) + (y - yPart);
        float result = (float) sum;
        double shortfall = (sum - result) + lost;

        Rounding rounding = unit.mode().rounding();
        boolean up = rounding == Rounding.TOWARD_ZERO ? sum < 0 : rounding == Rounding.UP;
        if (up && shortfall > 0) {
            result = Math.nextUp(result);
        } else if (!up && shortfall < 0) {
            result = Math.nextDown(result);
        }
        return unit.output(FloatFormat.F32.fromFloat(result));
    }
}
