package wavesim.ir;

import wavesim.fp.FloatFormat;
import wavesim.fp.FloatUnit;

/** The floating-point primitives, each a record so that its format and mode fold into the loop that runs it. */
public sealed interface FloatOp extends Primitive {
    FloatUnit unit();

    record Add(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.add(a, b);
        }
    }

    record Subtract(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.subtract(a, b);
        }
    }

    record Multiply(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.multiply(a, b);
        }
    }

    record Fma(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.fma(a, b, c);
        }
    }

    record Divide(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.divide(a, b);
        }
    }

    record SquareRoot(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.sqrt(a);
        }
    }

    record Scale(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.scale(a, (int) b);
        }
    }

    record RoundToIntegral(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.roundToIntegral(a);
        }
    }

    /** The least or the greatest: a number wins over any NaN, and -0 is below +0. */
    record Extreme(FloatUnit unit, boolean least) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            double x = unit.value(a);
            double y = unit.value(b);
            if (Double.isNaN(x) && Double.isNaN(y)) {
                return unit.add(a, b);
            }
            boolean first = Double.isNaN(y) || (!Double.isNaN(x) && (Double.compare(x, y) < 0) == least);
            long chosen = first ? a : b;
            return unit.mode().flushInputs() || unit.mode().flushOutputs()
                    ? unit.format().flush(chosen)
                    : chosen;
        }
    }

    record Less(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.value(a) < unit.value(b) ? -1 : 0;
        }
    }

    record LessOrEqual(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.value(a) <= unit.value(b) ? -1 : 0;
        }
    }

    record Equal(FloatUnit unit) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.value(a) == unit.value(b) ? -1 : 0;
        }
    }

    record FromFloat(FloatUnit unit, FloatFormat from) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.convert(from, a);
        }
    }

    record FromInteger(FloatUnit unit, boolean wide, boolean signed) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.fromInteger(signed && !wide ? (int) a : a, signed);
        }
    }

    record ToInteger(FloatUnit unit, int bits, boolean signed) implements FloatOp {
        @Override
        public long apply(long a, long b, long c) {
            return unit.toInteger(a, bits, signed);
        }
    }
}
