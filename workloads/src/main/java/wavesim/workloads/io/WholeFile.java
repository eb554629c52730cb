package wavesim.workloads.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file under another name and then renames it, so that nobody sees half of it. */
public final class WholeFile {
    /** What goes into a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /** Writes {@code file}, and makes its folder if need be. */
    public static void write(Path file, Content content) {
        try {
            if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else if (Files.exists(file)) {
                // A pipe or a device, such as /dev/null, must stay what it is.
                stream(file, content, StandardOpenOption.WRITE);
            } else {
                Files.createDirectories(file.toAbsolutePath().getParent());
                replace(file, content);
            }
        } catch (IOException e) {
            throw FileErrors.writing(file, e);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(
                ".wavesim-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        draft.toFile().deleteOnExit(); // for Ctrl-C
        try {
            stream(draft, content, StandardOpenOption.CREATE_NEW);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void stream(Path file, Content content, StandardOpenOption mode) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, mode))) {
            content.writeTo(out);
        }
    }
}
