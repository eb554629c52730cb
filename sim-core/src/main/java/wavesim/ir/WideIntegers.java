package wavesim.ir;

/**
 * 64-bit integer arithmetic in terms of words. Split like this it vectorises, a high word that nobody needs disappears,
 * and an undefined high word leaves the low one defined.
 */
final class WideIntegers {
    private WideIntegers() {}

    static Val add(Val a, Val b) {
        Val low = a.lowWord().add(b.lowWord());
        Val minusCarry = low.lt(a.lowWord());
        return join(a, low, a.highWord().add(b.highWord()).sub(minusCarry));
    }

    static Val subtract(Val a, Val b) {
        Val minusBorrow = a.lowWord().lt(b.lowWord());
        return join(
                a, a.lowWord().sub(b.lowWord()), a.highWord().sub(b.highWord()).add(minusBorrow));
    }

    static Val multiply(Val a, Val b) {
        Val cross = a.lowWord().mul(b.highWord()).add(a.highWord().mul(b.lowWord()));
        return join(
                a,
                a.lowWord().mul(b.lowWord()),
                a.lowWord().mulHigh(b.lowWord()).add(cross));
    }

    static Val less(Val a, Val b) {
        return a.highWord().eq(b.highWord()).select(a.lowWord().lt(b.lowWord()), top(a).lt(b.highWord()));
    }

    static Val shiftLeft(Val a, Val count) {
        // Two shifts, since one by 32 - count would wrap to none at all for a count of 0.
        Val crossing = a.lowWord().shr(1).shr(count.not());
        Val low = a.lowWord().shl(count);
        Val far = count.and(32).ne(0);
        return join(
                a,
                far.select(low.of(0), low),
                far.select(low, a.highWord().shl(count).or(crossing)));
    }

    static Val shiftRight(Val a, Val count) {
        Val crossing = a.highWord().shl(1).shl(count.not());
        Val high = top(a).shr(count);
        Val fill = a.type().isSigned() ? top(a).shr(31) : high.of(0);
        Val far = count.and(32).ne(0);
        return join(a, far.select(high, a.lowWord().shr(count).or(crossing)), far.select(fill, high));
    }

    /** The high word, signed if the whole is. */
    private static Val top(Val a) {
        return a.highWord().as(a.type().isSigned() ? Type.S32 : Type.U32);
    }

    private static Val join(Val like, Val low, Val high) {
        return low.withHighWord(high).as(like.type());
    }
}
