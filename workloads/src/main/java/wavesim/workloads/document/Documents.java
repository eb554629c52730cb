package wavesim.workloads.document;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import wavesim.diag.InputException;
import wavesim.diag.Site;
import wavesim.workloads.io.FileErrors;

/** Reads TOML and JSON files. */
public final class Documents {
    /** Far deeper than any launch file, and shallow enough for the stack. */
    static final int MAX_DEPTH = 32;

    /** Far longer than any number that fits a type, and short enough to convert at once. */
    static final int MAX_NUMBER_LENGTH = 1000;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Documents() {}

    /** Whether the file's name says that it is TOML or JSON. */
    public static boolean recognises(Path file) {
        return hasExtension(file, ".toml") || hasExtension(file, ".json");
    }

    public static Table read(Path file) {
        String text;
        try {
            text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw FileErrors.reading(file, e);
        }
        if (text.startsWith(BYTE_ORDER_MARK)) {
            text = text.substring(1);
        }
        String name = file.toString();
        return hasExtension(file, ".json") ? JsonReader.read(name, text) : TomlReader.read(name, text);
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** A float written in digits, which must not overflow to an infinity. */
    static double finite(Site site, String digits) {
        double value = Double.parseDouble(digits);
        if (Double.isInfinite(value)) {
            throw new InputException(site, digits + " is too large for any type");
        }
        return value;
    }
}
