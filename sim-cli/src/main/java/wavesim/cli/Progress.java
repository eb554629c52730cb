package wavesim.cli;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar of finished work-groups, which appears only on a terminal and only once a run has proved long. */
final class Progress implements AutoCloseable {
    private static final int REDRAW_MILLIS = 200;
    private static final int WIDTH = 78;

    private final Terminal terminal;
    private final long groups;
    private final Duration patience;
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;

    Progress(Terminal terminal, long groups, Duration patience) {
        this.patience = patience;
        this.terminal = terminal;
        this.groups = groups;
    }

    void advanceTo(long finished) {
        if (bar != null) {
            bar.stepTo(finished);
        } else if (terminal.interactive() && System.nanoTime() - start > patience.toNanos()) {
            bar = new ProgressBarBuilder()
                    .setTaskName("work-groups")
                    .setInitialMax(groups)
                    .startsFrom(finished, Duration.ofNanos(System.nanoTime() - start))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw("");
        }
    }

    private void draw(String line) {
        terminal.err().printf("\r%-" + WIDTH + "s\r", line);
    }
}
