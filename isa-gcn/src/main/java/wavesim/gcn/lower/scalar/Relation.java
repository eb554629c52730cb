package wavesim.gcn.lower.scalar;

import java.util.Locale;
import wavesim.ir.Type;
import wavesim.ir.Val;

/** The comparisons of {@code s_cmp} and {@code s_cmpk}. */
enum Relation {
    EQ,
    LG,
    GT,
    GE,
    LT,
    LE;

    /** Such as {@code _eq_i32}. */
    String suffix(Type type) {
        return "_" + name().toLowerCase(Locale.ROOT) + (type.isSigned() ? "_i" : "_u") + type.bits();
    }

    Val test(Val a, Val b) {
        return switch (this) {
            case EQ -> a.eq(b);
            case LG -> a.ne(b);
            case GT -> a.gt(b);
            case GE -> a.ge(b);
            case LT -> a.lt(b);
            case LE -> a.le(b);
        };
    }
}
