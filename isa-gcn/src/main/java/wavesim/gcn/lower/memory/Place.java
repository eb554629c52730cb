package wavesim.gcn.lower.memory;

import java.util.List;
import wavesim.ir.Primitive;
import wavesim.ir.Val;

/** The memory that an instruction addresses. Data goes as words; one or two bytes are zero-extended. */
interface Place {
    List<Val> load(int bytes);

    void store(int bytes, List<Val> words);

    /** Replaces a value of the type of {@code first} with {@code update(old, first, second)}, and gives the old one. */
    Val update(Primitive update, Val first, Val second);
}
