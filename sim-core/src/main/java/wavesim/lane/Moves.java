package wavesim.lane;

import java.util.Arrays;
import java.util.List;

/** The steps that move values without changing them. */
public final class Moves {
    private Moves() {}

    /** A word of the argument block to a scalar. */
    public static final class FromArguments extends Step {
        public final int index;
        private final int slot;

        public FromArguments(int index, Operand result) {
            super(List.of(), List.of(result));
            this.index = index;
            this.slot = result.slot();
        }

        @Override
        public void run(Frame frame) {
            frame.scalars[slot] = frame.arguments[index];
        }
    }

    /** A scalar to a scalar. */
    public static final class Scalar extends Step {
        private final Operand from;
        private final Operand to;

        public Scalar(Operand from, Operand to) {
            super(List.of(from), List.of(to));
            this.from = from;
            this.to = to;
        }

        @Override
        public void run(Frame frame) {
            frame.scalars[to.slot()] = from.scalar(frame);
        }

        @Override
        protected void spreadUndefined(Frame frame, Shadow shadow) {
            shadow.set(to, shadow.bits(from));
        }
    }

    /** A scalar to every lane of a row. */
    public static final class Broadcast extends Step {
        private final Operand from;
        private final Operand to;

        public Broadcast(Operand from, Operand to) {
            super(List.of(from), List.of(to));
            this.from = from;
            this.to = to;
        }

        @Override
        public void run(Frame frame) {
            Arrays.fill(frame.rows[to.slot()], from.scalar(frame));
        }

        @Override
        protected void spreadUndefined(Frame frame, Shadow shadow) {
            shadow.define(to);
            for (int lane = 0; lane < frame.width; lane++) {
                shadow.set(to, lane, shadow.bits(from));
            }
        }
    }

    /** A row to the lanes of another that a mask picks. */
    public static final class Masked extends Step {
        private final Operand from;
        private final Operand maskLow;
        private final Operand maskHigh;
        private final Operand to;

        public Masked(Operand from, Operand maskLow, Operand maskHigh, Operand to) {
            super(List.of(from, maskLow, maskHigh), List.of(to));
            this.from = from;
            this.maskLow = maskLow;
            this.maskHigh = maskHigh;
            this.to = to;
        }

        /** Whether it is known to leave nothing of the old row. */
        public boolean overwrites() {
            return maskLow.constant() == -1 && maskHigh.constant() == -1;
        }

        @Override
        public void run(Frame frame) {
            int[] source = from.row(frame);
            int[] destination = frame.rows[to.slot()];
            long mask = mask(frame);
            if ((mask & (mask + 1)) == 0) {
                System.arraycopy(source, 0, destination, 0, Long.bitCount(mask));
                return;
            }
            for (long rest = mask; rest != 0; rest &= rest - 1) {
                int lane = Long.numberOfTrailingZeros(rest);
                destination[lane] = source[lane];
            }
        }

        @Override
        public void runTracked(Frame frame) {
            run(frame);
            Shadow shadow = frame.shadow();
            long tainted = shadow.lanes(from) & mask(frame);
            shadow.define(to, mask(frame) & ~tainted);
            if (tainted != 0) {
                shadow.setPadding(to, shadow.isPadding(from));
            }
            for (long rest = tainted; rest != 0; rest &= rest - 1) {
                int lane = Long.numberOfTrailingZeros(rest);
                shadow.set(to, lane, shadow.bits(from, lane));
            }
        }

        private long mask(Frame frame) {
            return frame.pair(maskLow, maskHigh) & frame.allLanes();
        }
    }
}
