package wavesim.workloads.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import wavesim.diag.InputException;

/** Turns a failure of the file system into a message for the user. */
public final class FileErrors {
    private FileErrors() {}

    public static InputException reading(Path file, IOException cause) {
        String what = cause instanceof NoSuchFileException ? "no such file" : "cannot be read: " + reason(cause);
        return new InputException(file + ": " + what, cause);
    }

    public static InputException writing(Path file, IOException cause) {
        return new InputException(file + ": cannot be written: " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        return switch (cause) {
            case AccessDeniedException _ -> "permission denied";
            case NoSuchFileException _ -> "no such folder";
            case FileAlreadyExistsException e -> e.getFile() + " is not a folder";
            case FileSystemLoopException e -> "the link " + e.getFile() + " leads to a folder above it";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> String.valueOf(cause.getMessage());
        };
    }
}
