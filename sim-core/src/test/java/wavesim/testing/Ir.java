package wavesim.testing;

import java.util.List;
import wavesim.diag.Site;
import wavesim.ir.Access;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Primitive;
import wavesim.ir.Space;
import wavesim.ir.SystemValue;
import wavesim.ir.Type;
import wavesim.ir.Unit;
import wavesim.ir.Val;
import wavesim.launch.Report;

/** Shorthand for the blocks of a {@link TestKernel}. */
public final class Ir {
    public static final Access GLOBAL_WORD = Access.of(Space.GLOBAL, Integer.BYTES);
    public static final Access SHARED_WORD = Access.of(Space.SHARED, Integer.BYTES);

    private Ir() {}

    /** Starts another instruction. */
    public static void line(BlockBuilder b, int line) {
        b.begin(Site.inText("test", line, 0), Unit.INT);
    }

    public static Val item(BlockBuilder b) {
        return b.system(SystemValue.LOCAL_X);
    }

    public static Val group(BlockBuilder b) {
        return b.system(SystemValue.GROUP_X);
    }

    public static Val globalItem(BlockBuilder b) {
        return group(b).mul(b.system(SystemValue.BLOCK_X)).add(item(b));
    }

    public static Val buffer(BlockBuilder b, int number) {
        return b.argumentWord(2 * number).withHighWord(b.argumentWord(2 * number + 1));
    }

    /** The address of a word of a buffer. */
    public static Val element(int buffer, Val index) {
        return buffer(index.builder(), buffer).add(index.as(Type.U64).shl(2));
    }

    public static Val load(Access access, Val address) {
        return address.builder().memory().load(access, address).getFirst();
    }

    public static Val load(int buffer, Val index) {
        return load(GLOBAL_WORD, element(buffer, index));
    }

    public static void store(Access access, Val address, Val value) {
        address.builder().memory().store(access, address, List.of(value));
    }

    public static void store(int buffer, Val index, Val value) {
        store(GLOBAL_WORD, element(buffer, index), value);
    }

    public static Val atomic(Access access, Val address, Primitive update, Val operand) {
        return address.builder().memory().atomic(access, address, update, operand, operand.of(0));
    }

    /** A report's findings as their kind and line, such as {@code race@3}. */
    public static List<String> findings(Report report) {
        return report.findings().stream()
                .map(finding -> finding.kind().id() + "@" + finding.site().line())
                .toList();
    }
}
