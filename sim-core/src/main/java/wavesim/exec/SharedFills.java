package wavesim.exec;

import java.util.Arrays;
import wavesim.diag.Finding;
import wavesim.diag.Site;
import wavesim.ir.Access;
import wavesim.ir.Block;
import wavesim.ir.Counter;
import wavesim.ir.Node;
import wavesim.ir.Op;
import wavesim.ir.Ordering;
import wavesim.ir.Space;

/**
 * Finds accesses to shared memory that a load is still filling. Kernels read one buffer while the next is in flight, so this
 * takes real addresses. An SM has one from its first such load on.
 */
final class SharedFills implements Observer {
    private final Run run;
    private final Resident[] bySlot;

    SharedFills(Run run) {
        this.run = run;
        this.bySlot = new Resident[run.groupsPerSm()];
    }

    /** Whether a node is the store by which a load from far memory delivers to shared memory. */
    static boolean isFill(Block block, Node node) {
        return node.op() instanceof Op.Store store && isFill(block, node.instruction(), store.access());
    }

    private static boolean isFill(Block block, int instruction, Access store) {
        return store.space() == Space.SHARED
                && block.instructions().get(instruction).counters().contains(Counter.VECTOR_MEMORY);
    }

    void entering(Wave wave, Plan plan) {
        resident(wave.group()).queues[wave.index()].enter(plan);
    }

    @Override
    public void groupEnded(Group group) {
        resident(group).finishAll();
    }

    @Override
    public void released(Group group, int barrier, long waiters) {
        FillQueue[] queues = resident(group).queues;
        for (int i = 0; i < queues.length; i++) {
            if (group.wave(i).state() == Wave.State.ENDED) {
                queues[i].finishAll();
            } else {
                queues[i].passBarrier(group.wave(i).last().exitSite());
            }
        }
    }

    @Override
    public void accessed(Wave wave, LaneAccess request) {
        Resident resident = resident(wave.group());
        FillQueue queue = resident.queues[wave.index()];
        queue.advanceTo(request.instruction());
        Access access = request.access();
        if (request.kind() == LaneAccess.Kind.STORE && isFill(wave.last().block(), request.instruction(), access)) {
            resident.record(wave, request, queue.issueFill());
            return;
        }
        if (access.space() == Space.SHARED || access.space() == Space.GENERIC) {
            resident.check(wave, request);
        }
        // It may be the flag that another wave polls.
        if (request.kind() != LaneAccess.Kind.LOAD
                && (access.space() == Space.SHARED || access.ordering() != Ordering.PLAIN)) {
            queue.announce();
        }
    }

    private Resident resident(Group group) {
        if (bySlot[group.slot()] == null) {
            bySlot[group.slot()] = new Resident(run);
        }
        return bySlot[group.slot()];
    }

    /** The last fill of each word of a group's shared memory. Numbers go on rising when the next group moves in. */
    private static final class Resident {
        private final FillQueue[] queues;
        private final long[] fills;
        private final byte[] waves;
        private final Site[] sites;

        Resident(Run run) {
            queues = new FillQueue[run.wavesPerGroup()];
            Arrays.setAll(queues, _ -> new FillQueue(run.gpu().pipeline().limit(Counter.VECTOR_MEMORY)));
            int words = Math.ceilDiv(run.dispatch().sharedBytes(), Integer.BYTES);
            fills = new long[words];
            waves = new byte[words];
            sites = new Site[words];
        }

        void finishAll() {
            for (FillQueue queue : queues) {
                queue.finishAll();
            }
        }

        void record(Wave wave, LaneAccess request, long fill) {
            Site site = wave.last().site(request.instruction());
            for (long rest = request.lanes(); rest != 0; rest &= rest - 1) {
                int first = (int) request.address(Long.numberOfTrailingZeros(rest)) / Integer.BYTES;
                for (int word = first; word < first + request.access().words(); word++) {
                    fills[word] = fill;
                    waves[word] = (byte) wave.index();
                    sites[word] = site;
                }
            }
        }

        void check(Wave wave, LaneAccess request) {
            long early = 0;
            int latest = -1;
            for (long rest = isUnsettled() ? request.lanes() : 0; rest != 0; rest &= rest - 1) {
                long address = request.address(Long.numberOfTrailingZeros(rest));
                if (LaneAccess.spaceOf(address) != Space.SHARED) {
                    continue;
                }
                int last = ((int) address + request.access().bytes() - 1) / Integer.BYTES;
                for (int word = (int) address / Integer.BYTES; word <= last; word++) {
                    if (queues[waves[word]].isInFlight(fills[word], waves[word] == wave.index())) {
                        early |= Long.lowestOneBit(rest);
                        latest = latest < 0 || countToWaitFor(word) < countToWaitFor(latest) ? word : latest;
                    }
                }
            }
            if (early != 0) {
                report(wave, request, early, latest);
                // The same missing wait would otherwise show again at each access that follows.
                finishAll();
            }
        }

        private void report(Wave wave, LaneAccess request, long lanes, int word) {
            Site site = wave.last().site(request.instruction());
            wave.report(
                    Finding.Kind.MISSING_WAITCNT,
                    site,
                    sites[word],
                    lanes,
                    () -> ("'%s' %s offset %d of shared memory, which '%s' at %s in wave %d may not have loaded yet;"
                                    + " insert 's_waitcnt vmcnt(%d)' %s")
                            .formatted(
                                    site.text().strip(),
                                    request.kind() == LaneAccess.Kind.LOAD ? "reads" : "overwrites",
                                    word * Integer.BYTES,
                                    sites[word].text().strip(),
                                    sites[word],
                                    waves[word],
                                    countToWaitFor(word),
                                    queues[waves[word]].placeToWait(fills[word])));
        }

        private long countToWaitFor(int word) {
            return queues[waves[word]].countToWaitFor(fills[word]);
        }

        private boolean isUnsettled() {
            for (FillQueue queue : queues) {
                if (queue.isUnsettled()) {
                    return true;
                }
            }
            return false;
        }
    }
}
