package wavesim.gcn.syntax;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** The values of integer and string tokens. A malformed one is an {@link IllegalArgumentException}. */
final class Literals {
    private static final String ESCAPES = "bfnrt\"'\\";
    private static final String ESCAPED = "\b\f\n\r\t\"'\\";

    private Literals() {}

    static long integer(String token) {
        if (token.charAt(0) == '\'') {
            byte[] bytes = unquote(token);
            if (bytes.length != 1) {
                throw new IllegalArgumentException(token);
            }
            return bytes[0];
        }
        // C's suffixes are allowed and mean nothing.
        int end = token.length();
        while ("uUlL".indexOf(token.charAt(end - 1)) >= 0) {
            end--;
        }
        if (end == 1 || token.charAt(0) != '0') {
            return Long.parseUnsignedLong(token, 0, end, 10);
        }
        return switch (token.charAt(1)) {
            case 'x', 'X' -> Long.parseUnsignedLong(token, 2, end, 16);
            case 'b', 'B' -> Long.parseUnsignedLong(token, 2, end, 2);
            default -> Long.parseUnsignedLong(token, 1, end, 8);
        };
    }

    static byte[] unquote(String token) {
        byte[] text = token.substring(1, token.length() - 1).getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int index = 0;
        while (index < text.length) {
            if (text[index] != '\\') {
                bytes.write(text[index++]);
            } else if (ESCAPES.indexOf(text[index + 1]) >= 0) {
                bytes.write(ESCAPED.charAt(ESCAPES.indexOf(text[index + 1])));
                index += 2;
            } else if (text[index + 1] == 'x' || text[index + 1] == 'X') {
                index = numericEscape(text, index + 2, text.length, 16, bytes);
            } else {
                index = numericEscape(text, index + 1, Math.min(index + 4, text.length), 8, bytes);
            }
        }
        return bytes.toByteArray();
    }

    private static int numericEscape(byte[] text, int from, int limit, int radix, ByteArrayOutputStream bytes) {
        int value = 0;
        int index = from;
        for (; index < limit && Character.digit(text[index], radix) >= 0; index++) {
            value = value * radix + Character.digit(text[index], radix);
        }
        if (index == from || (radix == 8 && value > 0xff)) {
            throw new IllegalArgumentException("invalid escape");
        }
        bytes.write(value);
        return index;
    }
}
