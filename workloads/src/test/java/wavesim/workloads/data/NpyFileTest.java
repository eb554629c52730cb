package wavesim.workloads.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.diag.InputException;

/** NumPy wrote the fixtures, from {@code (arange(24, dtype='i4') * 1000 - 5000).reshape(2, 3, 4)}. */
class NpyFileTest {
    private static final Path FIXTURES = Path.of("src/test/resources/wavesim/workloads/data");
    private static final Path PLAIN = FIXTURES.resolve("plain.npy");
    private static final long[] VALUES =
            LongStream.range(0, 24).map(i -> i * 1000 - 5000).toArray();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"plain", "version2", "version3", "big-endian", "fortran", "fortran-big-endian"})
    void readsEveryLayoutAlike(String name) {
        NpyFile file = NpyFile.open(FIXTURES.resolve(name + ".npy"));
        assertThat(file.type()).isEqualTo(ElementType.I32);
        assertThat(Values.of(file)).isEqualTo(VALUES);
    }

    @Test
    void writesWhatNumpyWrites() {
        NpyFile.write(folder.resolve("new/a.npy"), Generated.listed(ElementType.I32, VALUES));
        assertThat(folder.resolve("new/a.npy")).hasSameBinaryContentAs(PLAIN);
    }

    @ParameterizedTest
    @EnumSource
    void readsBackSeveralChunks(ElementType type) {
        Elements elements = Generated.random(type, 2 * Chunks.ELEMENTS + 3, 1);
        NpyFile.write(folder.resolve("a.npy"), elements);
        assertThat(Values.of(NpyFile.open(folder.resolve("a.npy")).as(type))).isEqualTo(Values.of(elements));
    }

    @Test
    void aFailedWriteLeavesTheOldFile() throws IOException {
        Path file = Files.copy(PLAIN, folder.resolve("a.npy"));
        Elements failing = new Generated(ElementType.U8, 1_000_000, index -> 1 / (index - 500_000));
        assertThatThrownBy(() -> NpyFile.write(file, failing)).isInstanceOf(ArithmeticException.class);
        assertThat(file).hasSameBinaryContentAs(PLAIN);
        assertThat(folder.toFile().list()).containsExactly("a.npy");
    }

    @Test
    void refusesOtherTypes() {
        assertThatThrownBy(() -> NpyFile.open(FIXTURES.resolve("complex.npy")))
                .hasMessageContaining("dtype 'c8' is not supported");
        assertThatThrownBy(() -> NpyFile.open(FIXTURES.resolve("records.npy"))).hasMessageContaining("records");
        assertThatThrownBy(() -> NpyFile.open(PLAIN).as(ElementType.F32))
                .hasMessageContaining("holds i32, but the buffer is f32");
    }

    @Test
    void refusesEveryTruncation() throws IOException {
        byte[] whole = Files.readAllBytes(PLAIN);
        for (int length = 0; length < whole.length; length++) {
            Path file = Files.write(folder.resolve("cut.npy"), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> NpyFile.open(file))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("cut.npy");
        }
    }
}
