package wavesim.gcn.encoding;

import java.util.List;
import java.util.stream.IntStream;

/** The words among the operands of exports and interpolations. */
public final class GraphicsNames {
    /** The first export target that is a position, and the first that is a parameter; colours and depth come before. */
    public static final int FIRST_POSITION = 12;

    public static final int FIRST_PARAMETER = 32;

    private static final int TARGETS = 64;
    private static final int ATTRIBUTES = 64;
    private static final String CHANNELS = "xyzw";

    private GraphicsNames() {}

    /** Each word at the index of its value; none for any other notation. */
    public static List<String> of(Notation notation) {
        return switch (notation) {
            case EXPORT_TARGET -> Lists.EXPORT_TARGETS;
            case ATTRIBUTE -> Lists.ATTRIBUTE_CHANNELS;
            case PARAMETER -> List.of("p10", "p20", "p0", "3");
            default -> List.of();
        };
    }

    /** Made only for code that has such instructions. */
    private static final class Lists {
        static final List<String> EXPORT_TARGETS =
                IntStream.range(0, TARGETS).mapToObj(Lists::exportTarget).toList();
        static final List<String> ATTRIBUTE_CHANNELS = IntStream.range(0, ATTRIBUTES * CHANNELS.length())
                .mapToObj(
                        value -> "attr" + value / CHANNELS.length() + "." + CHANNELS.charAt(value % CHANNELS.length()))
                .toList();

        private static String exportTarget(int value) {
            if (value >= FIRST_PARAMETER) {
                return "param" + (value - FIRST_PARAMETER);
            }
            return switch (value) {
                case 0, 1, 2, 3, 4, 5, 6, 7 -> "mrt" + value;
                case 8 -> "mrtz";
                case 9 -> "null";
                case 12, 13, 14, 15 -> "pos" + (value - FIRST_POSITION);
                default -> Integer.toString(value);
            };
        }
    }
}
