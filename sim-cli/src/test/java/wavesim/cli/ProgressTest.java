package wavesim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static String drawn(boolean interactive, Duration patience) {
        StringWriter screen = new StringWriter();
        PrintWriter writer = new PrintWriter(screen);
        try (Progress progress = new Progress(new Terminal(writer, writer, interactive, false), 8, patience)) {
            progress.advanceTo(1);
            progress.advanceTo(4);
        }
        return screen.toString();
    }

    @Test
    void aLongRunDrawsABarAndWipesIt() {
        assertThat(drawn(true, Duration.ZERO)).contains("50%", "4/8").endsWith(" ".repeat(40) + "\r");
    }

    @Test
    void aShortRunOrALogGetsNone() {
        assertThat(drawn(true, Duration.ofHours(1))).isEmpty();
        assertThat(drawn(false, Duration.ZERO)).isEmpty();
    }
}
