package wavesim.gpu;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wavesim.launch.Dim3;

/** A bundled TOML file as values by dotted key, laid over those of the file that it {@code extends}. */
final class DataFile {
    // The streaming API, because an ObjectMapper takes a tenth of a second to start.
    private static final TomlFactory TOML = new TomlFactory();

    private final Map<String, List<String>> values = new LinkedHashMap<>();

    private DataFile() {}

    static DataFile named(String name) {
        DataFile file = new DataFile();
        try (InputStream bytes = DataFile.class.getResourceAsStream(name.concat(".toml"));
                JsonParser parser = TOML.createParser(bytes)) {
            parser.nextToken();
            file.readTable(parser, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!file.values.containsKey("extends")) {
            return file;
        }
        DataFile base = named(file.text("extends"));
        base.values.putAll(file.values);
        return base;
    }

    List<String> keysUnder(String prefix) {
        List<String> keys = new ArrayList<>();
        for (String key : values.keySet()) {
            if (key.startsWith(prefix)) {
                keys.add(key.substring(prefix.length()));
            }
        }
        return keys;
    }

    List<String> list(String key) {
        return Objects.requireNonNull(values.get(key), key);
    }

    String text(String key) {
        return list(key).getFirst();
    }

    int integer(String key) {
        return Integer.parseInt(text(key));
    }

    boolean flag(String key) {
        return Boolean.parseBoolean(text(key));
    }

    Dim3 extent(String key) {
        List<String> sides = list(key);
        return new Dim3(Integer.parseInt(sides.get(0)), Integer.parseInt(sides.get(1)), Integer.parseInt(sides.get(2)));
    }

    private void readTable(JsonParser parser, String prefix) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = prefix.concat(parser.currentName());
            JsonToken value = parser.nextToken();
            if (value == JsonToken.START_OBJECT) {
                readTable(parser, key.concat("."));
            } else {
                values.put(key, value == JsonToken.START_ARRAY ? readArray(parser) : List.of(parser.getText()));
            }
        }
    }

    private static List<String> readArray(JsonParser parser) throws IOException {
        List<String> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(parser.getText());
        }
        return items;
    }
}
