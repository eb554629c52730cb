package wavesim.workloads.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wavesim.diag.InputException;
import wavesim.workloads.io.FileErrors;

/** Launch files that run one after another, in one process; an error in one does not stop the rest. */
public record Suite(List<Path> files) {
    /** What came of one launch file, and the wall time from reading it to judging it. */
    public record Case(Path path, Outcome outcome, Duration elapsed) {}

    /** The files among {@code roots} and every {@code *.toml} below the folders among them, less the excluded. */
    public static Suite find(List<Path> roots, List<String> excludedGlobs) {
        List<Exclusion> exclusions = excludedGlobs.stream().map(Exclusion::new).toList();
        Map<Path, Path> byLocation = new LinkedHashMap<>();
        for (Path root : roots) {
            for (Path file : launchFilesAt(root)) {
                if (exclusions.stream().noneMatch(exclusion -> exclusion.covers(root, file))) {
                    byLocation.putIfAbsent(location(file), file);
                }
            }
        }
        if (byLocation.isEmpty()) {
            throw new InputException("no launch file (*.toml) " + (exclusions.isEmpty() ? "" : "is left ") + "in "
                    + roots.stream().map(Path::toString).collect(Collectors.joining(", ")));
        }
        return new Suite(List.copyOf(byLocation.values()));
    }

    /** Runs every file, and tells {@code listener} of each as it ends. Each saves into a folder of its own. */
    public List<Case> run(Settings settings, Consumer<Case> listener) {
        Path common = commonFolder();
        List<Case> cases = new ArrayList<>();
        for (Path file : files) {
            String ownFolder = common.relativize(location(file)).toString().replaceFirst("(?<=[^/.])\\.toml$", "");
            Settings own = settings.withSaveFolder(settings.saveFolder().map(folder -> folder.resolve(ownFolder)));
            long start = System.nanoTime();
            Outcome outcome = Outcome.of(() -> Runner.run(file, own));
            cases.add(new Case(file, outcome, Duration.ofNanos(System.nanoTime() - start)));
            listener.accept(cases.getLast());
        }
        return cases;
    }

    private static List<Path> launchFilesAt(Path root) {
        if (Files.isRegularFile(root)) {
            return List.of(root);
        }
        try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> path.toString().endsWith(".toml") && !Files.isDirectory(path))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileErrors.reading(root, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.reading(root, Objects.requireNonNull(e.getCause()));
        }
    }

    private Path commonFolder() {
        Path common = Objects.requireNonNull(location(files.getFirst()).getParent());
        for (Path file : files) {
            while (!location(file).startsWith(common)) {
                common = Objects.requireNonNull(common.getParent());
            }
        }
        return common;
    }

    private static Path location(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
