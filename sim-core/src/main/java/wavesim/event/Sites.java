package wavesim.event;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import wavesim.diag.Site;

/** Numbers instructions, so that a record can name one in a word. Any thread may use it. */
public final class Sites {
    private final Map<Integer, Site> byNumber = new ConcurrentHashMap<>();
    private final AtomicInteger next = new AtomicInteger();

    /** Gives the site a new number; numbers count up from 0. */
    public int add(Site site) {
        int number = next.getAndIncrement();
        byNumber.put(number, site);
        return number;
    }

    Site get(int number) {
        return Objects.requireNonNull(byNumber.get(number));
    }
}
