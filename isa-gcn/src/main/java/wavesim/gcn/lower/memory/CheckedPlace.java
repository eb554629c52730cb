package wavesim.gcn.lower.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Primitive;
import wavesim.ir.Val;

/**
 * A place in a buffer. Out of range, loads give zeros, and stores and atomics are dropped. Each dword of a load or a store
 * is checked on its own; the lanes in which all pass, which is the usual case, make one access.
 *
 * @param inRange whether that many bytes from the start are in range
 * @param dwordStep the distance in memory from one dword to the next, which is more than 4 in a swizzled buffer
 */
record CheckedPlace(Pointer start, IntFunction<Val> inRange, Val dwordStep) implements Place {
    @Override
    public List<Val> load(int bytes) {
        Val whole = isWhole(bytes);
        List<Val> words = new ArrayList<>(loadWhere(whole, start, bytes));
        for (int i = 0; bytes > Integer.BYTES && i < words.size(); i++) {
            words.set(
                    i,
                    words.get(i)
                            .or(loadWhere(isAlone(whole, i), dword(i), Integer.BYTES)
                                    .getFirst()));
        }
        return words;
    }

    @Override
    public void store(int bytes, List<Val> words) {
        Val whole = isWhole(bytes);
        storeWhere(whole, start, bytes, words);
        for (int i = 0; bytes > Integer.BYTES && i < words.size(); i++) {
            storeWhere(isAlone(whole, i), dword(i), Integer.BYTES, List.of(words.get(i)));
        }
    }

    @Override
    public Val update(Primitive update, Val first, Val second) {
        List<Val> old = new ArrayList<>();
        block().when(
                        inRange.apply(first.type().bits() / Byte.SIZE),
                        () -> old.add(start.update(update, first, second)));
        return old.getFirst();
    }

    /** Loads zeros where the condition fails. */
    List<Val> loadWhere(Val condition, Pointer from, int bytes) {
        List<Val> words = new ArrayList<>();
        block().when(condition, () -> words.addAll(from.load(bytes)));
        return words;
    }

    void storeWhere(Val condition, Pointer to, int bytes, List<Val> words) {
        block().when(condition, () -> to.store(bytes, words));
    }

    Pointer dword(int index) {
        return start.plus(dwordStep.mul(index));
    }

    private Val isWhole(int bytes) {
        Val fits = inRange.apply(bytes);
        return bytes > Integer.BYTES ? fits.and(dwordStep.eq(Integer.BYTES)) : fits;
    }

    private Val isAlone(Val whole, int dword) {
        return inRange.apply((dword + 1) * Integer.BYTES).and(whole.not());
    }

    private BlockBuilder block() {
        return start.it().block();
    }
}
