package wavesim.workloads.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.diag.InputException;

class DocumentsTest {
    private static final String TOML = """
            # a comment, with é
            name = "a # b" # another
            'list' = [ 1, # one
              2, ]
            [[args]]
            inner = { x = -0.0, text = 'C:\\raw' }
            [[args]]
            """;
    private static final String JSON =
            "{\"a\": [1, -0.0, NaN, -Infinity, 18446744073709551615],\n \"b\": {\"c\": \"d\"}}";

    private static Node toml(String value) {
        return TomlReader.read("t.toml", "v = " + value).get("v");
    }

    @Test
    void readsTomlHoweverItIsSaved(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("t.toml");
        for (String text : List.of(
                TOML,
                TOML.replace('\n', '\r'),
                "\uFEFF" + TOML.strip().replace("\n", "\r\n").replace(" = ", "\t=\t"))) {
            Table table = Documents.read(Files.writeString(file, text));
            assertThat(table.get("name").text()).isEqualTo("a # b");
            assertThat(table.items("list"))
                    .extracting(item -> item.site().line())
                    .containsExactly(3, 4);
            assertThat(table.items("args")).hasSize(2);
            Table inner = table.items("args").getFirst().table().get("inner").table();
            assertThat(1 / inner.get("x").real()).isEqualTo(Double.NEGATIVE_INFINITY);
            assertThat(inner.get("text").text()).isEqualTo("C:\\raw");
        }
    }

    @Test
    void readsJsonWithItsLines() {
        Table table = JsonReader.read("t.json", JSON);
        assertThat(table.items("a"))
                .map(Node::toString)
                .containsExactly("1", "-0.0", "NaN", "-Infinity", "18446744073709551615");
        assertThat(table.get("b").table().get("c").site().line()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "1_000,1000",
        "+7,7",
        "0xdead_BEEF,3735928559",
        "0o17,15",
        "0b101,5",
        "1e6,1000000",
        "0xffffffffffffffff,18446744073709551615"
    })
    void readsIntegers(String text, BigInteger value) {
        assertThat(toml(text).integer()).isEqualTo(value);
    }

    @Test
    void readsStrings() {
        assertThat(toml("\"\\t\\\"\\\\\\u00e9\\U0001F600\"").text()).isEqualTo("\t\"\\é😀");
        assertThat(toml("\"\"\"\nab\\\n   cd\nef\"\"\"").text()).isEqualTo("abcd\nef");
        assertThat(toml("'''a\\n'''").text()).isEqualTo("a\\n");
        assertThat(toml("\"\"").text()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            010          | 010 is neither a number
            1.           | 1. is neither a number
            1e999        | 1e999 is too large
            saxpy.ptx    | nor a string in quotes
            "open        | no closing "
            "C:\\data"   | bad escape
            [1 2]        | expected ',' or ']', not '2'
            [1,          | expected a value, not the end of the text
            1 2          | expected the end of the line
            {a=1, a=2}   | 'a' is given twice
            {a.b=1}      | unknown key 'a.b'
            """)
    void refusesBadToml(String value, String message) {
        assertThatThrownBy(() -> toml(value))
                .hasMessageStartingWith("t.toml:1: ")
                .hasMessageContaining(message);
    }

    @Test
    void refusesDeepNesting() {
        String brackets = "[".repeat(100_000);
        assertThatThrownBy(() -> toml(brackets)).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> JsonReader.read("t.json", brackets)).isInstanceOf(InputException.class);
    }

    @Property(seed = "1", tries = 300)
    void everyDoubleReadsBack(@ForAll long bits) {
        double value = Double.longBitsToDouble(bits);
        String text = Double.toString(value).replace("NaN", "nan").replace("Infinity", "inf");
        assertThat(Double.doubleToLongBits(toml(text).real())).isEqualTo(Double.doubleToLongBits(value));
    }

    @Property(seed = "1", tries = 1000)
    void damagedTextIsReadOrRefused(
            @ForAll @IntRange(max = 200) int place, @ForAll @IntRange(max = 127) int letter, @ForAll boolean cut) {
        assertThat(Arrays.asList(
                        catchThrowable(() -> TomlReader.read("t.toml", damage(TOML, place, letter, cut))),
                        catchThrowable(() -> JsonReader.read("t.json", damage(JSON, place, letter, cut)))))
                .allMatch(thrown -> thrown == null || thrown instanceof InputException);
    }

    private static String damage(String text, int place, int letter, boolean cut) {
        int at = place % text.length();
        return text.substring(0, at) + (char) letter + (cut ? "" : text.substring(at + 1));
    }
}
