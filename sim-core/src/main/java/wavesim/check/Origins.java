package wavesim.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import wavesim.exec.LaneAccess;
import wavesim.exec.Plan;
import wavesim.ir.Ordering;

/** Numbers the {@link Origin}s of a launch as any thread meets them. */
final class Origins {
    private static final int KINDS = LaneAccess.Kind.values().length;
    /** Shared by all those for which no number is left. */
    private static final int UNKNOWN = (1 << Stamps.ORIGIN_BITS) - 1;

    /** Read without the lock: an origin is immutable, and a reader that finds none takes the lock. */
    private volatile @Nullable OfPlan[] byPlan = new OfPlan[0];

    private volatile @Nullable Origin[] byNumber = new Origin[16];
    private int count;

    /** By instruction, then by kind. */
    private record OfPlan(@Nullable Origin[] origins) {}

    Origin of(Plan plan, LaneAccess access) {
        int index = access.instruction() * KINDS + access.kind().ordinal();
        @Nullable OfPlan[] plans = byPlan;
        OfPlan known = plan.id() < plans.length ? plans[plan.id()] : null;
        Origin origin = known == null ? null : known.origins()[index];
        return origin != null ? origin : add(plan, access, index);
    }

    /** Null in a kernel with too many. */
    @Nullable
    Origin of(long stamp) {
        int number = Stamps.origin(stamp);
        return number == UNKNOWN ? null : byNumber[number];
    }

    private synchronized Origin add(Plan plan, LaneAccess access, int index) {
        @Nullable Origin[] origins = originsOf(plan);
        Origin origin = origins[index];
        if (origin == null) {
            count = Math.min(count + 1, UNKNOWN);
            boolean atomic = access.access().ordering() != Ordering.PLAIN;
            origin = new Origin(count, plan.site(access.instruction()), access.kind(), atomic);
            @Nullable Origin[] numbered = count < byNumber.length ? byNumber : Arrays.copyOf(byNumber, 2 * count);
            numbered[count] = origin;
            byNumber = numbered;
            origins[index] = origin;
        }
        return origin;
    }

    private @Nullable Origin[] originsOf(Plan plan) {
        @Nullable OfPlan[] plans = plan.id() < byPlan.length ? byPlan : Arrays.copyOf(byPlan, 2 * plan.id() + 1);
        OfPlan known = plans[plan.id()];
        if (known == null) {
            known = new OfPlan(new Origin[Math.max(1, plan.length()) * KINDS]);
            plans[plan.id()] = known;
        }
        byPlan = plans;
        return known.origins();
    }
}
