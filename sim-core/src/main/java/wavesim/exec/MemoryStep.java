package wavesim.exec;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wavesim.ir.Access;
import wavesim.ir.Node;
import wavesim.ir.Op;
import wavesim.ir.Primitive;
import wavesim.ir.Space;
import wavesim.lane.Frame;
import wavesim.lane.Operand;
import wavesim.lane.Shadow;
import wavesim.lane.Step;
import wavesim.lane.Words;
import wavesim.memory.Buffer;
import wavesim.memory.Storage;
import wavesim.memory.Strides;

/** A memory access of the active lanes. Its inputs are a mask, two rows of address, then any rows of data. */
abstract sealed class MemoryStep extends Step {
    record Description(LaneAccess.Kind kind, Access access, int instruction, boolean uniform) {}

    final Description description;
    final Access access;

    /** The rows that are loaded or stored, or the operands of an atomic. */
    final Operand[] data;

    /** The bytes that each row moves. */
    final int wordBytes;

    private final Operand maskLow;
    private final Operand maskHigh;
    private final Operand addressLow;
    private final Operand addressHigh;

    private MemoryStep(Description description, List<Operand> inputs, List<Operand> outputs) {
        super(inputs, outputs);
        this.description = description;
        this.access = description.access();
        this.maskLow = inputs.get(0);
        this.maskHigh = inputs.get(1);
        this.addressLow = inputs.get(2);
        this.addressHigh = inputs.get(3);
        this.data = (inputs.size() > 4 ? inputs.subList(4, inputs.size()) : outputs).toArray(Operand[]::new);
        this.wordBytes = Math.min(access.bytes(), Integer.BYTES);
    }

    static MemoryStep of(Node node, List<Operand> inputs, List<Operand> outputs) {
        Op.MemoryOp op = (Op.MemoryOp) node.op();
        Function<LaneAccess.Kind, Description> as =
                kind -> new Description(kind, op.access(), node.instruction(), !node.isVarying());
        return switch (op) {
            case Op.Load _ -> new Load(as.apply(LaneAccess.Kind.LOAD), inputs, outputs);
            case Op.Store _ -> new Store(as.apply(LaneAccess.Kind.STORE), inputs);
            case Op.Atomic atomic -> new Atomic(as.apply(LaneAccess.Kind.ATOMIC), atomic.update(), inputs, outputs);
        };
    }

    @Override
    public final void run(Frame frame) {
        execute((Wave) frame, 0);
    }

    @Override
    public final void runTracked(Frame frame) {
        Wave wave = (Wave) frame;
        Shadow shadow = wave.shadow();
        long undefined = (shadow.lanes(addressLow) | shadow.lanes(addressHigh)) & wave.pair(maskLow, maskHigh);
        wave.reportUndefined(description.instruction(), undefined, "the address");
        LaneAccess request = execute(wave, undefined);
        defineOutputs(shadow);
        if (request.lanes() != 0) {
            track(wave, request, shadow.bits(maskLow, maskHigh) & wave.allLanes());
        }
    }

    /** Moves the data of all lanes at once if they are in one storage and none is at fault. */
    abstract boolean tryAllLanes(Wave wave, LaneAccess request, Storage storage);

    abstract void moveLane(Wave wave, Storage storage, int lane, long offset);

    /** Follows undefined bits to or from memory; {@code unsure} are the lanes that may or may not be active. */
    abstract void track(Wave wave, LaneAccess request, long unsure);

    private LaneAccess execute(Wave wave, long excused) {
        LaneAccess request = wave.worker.access;
        long lanes = wave.pair(maskLow, maskHigh);
        request.set(description, lanes, addressLow.row(wave), addressHigh.row(wave));
        if (lanes != wave.allLanes()) {
            clearOutputs(wave);
        }
        if (lanes == 0) {
            return request;
        }
        if (description.kind() != LaneAccess.Kind.LOAD && wave.sm().watchesAccesses()) {
            request.setData(data);
            wave.sm().aboutToWrite(wave, request);
        }
        Storage common = commonStorage(wave, request);
        if (common == null || !isAligned(request) || !tryAllLanes(wave, request, common)) {
            moveEachLane(wave, request, excused);
        }
        wave.sm().accessed(wave, request);
        return request;
    }

    private void moveEachLane(Wave wave, LaneAccess request, long excused) {
        clearOutputs(wave);
        for (long rest = request.lanes(); rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            Storage storage = AddressMap.checked(wave, request, lane, excused);
            if (storage != null) {
                moveLane(wave, storage, lane, AddressMap.offset(storage, request.address(lane)));
            }
        }
    }

    private void clearOutputs(Wave wave) {
        for (int i = 0; i < outputs().size(); i++) {
            Arrays.fill(outputs().get(i).row(wave), 0);
        }
    }

    final @Nullable Storage commonStorage(Wave wave, LaneAccess request) {
        int[] high = request.highWords();
        return addressHigh.isConstant() || Strides.isUniform(high, request.lanes())
                ? AddressMap.storage(wave, access.space(), high[Long.numberOfTrailingZeros(request.lanes())])
                : null;
    }

    /** What turns a lane's low address word into its offset in the storage that all lanes share. */
    final long delta(LaneAccess request, Storage storage) {
        int high = request.highWords()[Long.numberOfTrailingZeros(request.lanes())];
        return access.offset() + AddressMap.offset(storage, Words.join(0, high));
    }

    /** The undefined bits behind a lane's address, where they are tracked. */
    final @Nullable Storage undefinedBits(Wave wave, LaneAccess request, int lane) {
        Storage storage = AddressMap.storage(wave, access.space(), Words.high(request.address(lane)));
        Storage bits = storage == null ? null : storage.undefinedBits();
        return bits != null && bits.holds(AddressMap.offset(bits, request.address(lane)), access.bytes()) ? bits : null;
    }

    /** Storage sees to the alignment of each word; this is for accesses that need more. */
    private boolean isAligned(LaneAccess request) {
        if (access.alignment() <= wordBytes) {
            return true;
        }
        // Inactive lanes count too: a false alarm only takes the slow way.
        int bits = access.offset();
        for (int word : request.lowWords()) {
            bits |= word;
        }
        return (bits & (access.alignment() - 1)) == 0;
    }

    private static final class Load extends MemoryStep {
        Load(Description description, List<Operand> inputs, List<Operand> outputs) {
            super(description, inputs, outputs);
        }

        @Override
        boolean tryAllLanes(Wave wave, LaneAccess request, Storage storage) {
            long delta = delta(request, storage);
            for (int i = 0; i < data.length; i++) {
                if (!storage.gather(
                        request.lanes(),
                        request.lowWords(),
                        delta + (long) i * wordBytes,
                        wordBytes,
                        data[i].row(wave))) {
                    return false;
                }
            }
            return true;
        }

        @Override
        void moveLane(Wave wave, Storage storage, int lane, long offset) {
            for (int i = 0; i < data.length; i++) {
                data[i].row(wave)[lane] = storage.load(lane, offset + (long) i * wordBytes, wordBytes);
            }
        }

        @Override
        void track(Wave wave, LaneAccess request, long unsure) {
            Storage common = commonStorage(wave, request);
            if (common instanceof Buffer) {
                return;
            }
            Storage commonBits = common == null ? null : common.undefinedBits();
            int[] bits = wave.worker.spareRow;
            long firstAddress = request.address(Long.numberOfTrailingZeros(request.lanes()));
            for (int i = 0; i < data.length; i++) {
                long word = (long) i * wordBytes;
                Arrays.fill(bits, 0);
                if (commonBits == null
                        || !commonBits.gather(
                                request.lanes(),
                                request.lowWords(),
                                delta(request, commonBits) + word,
                                wordBytes,
                                bits)) {
                    gatherEachLane(wave, request, word, bits);
                }
                wave.shadow().setRow(data[i], bits);
                wave.shadow().setPadding(data[i], LaneAccess.spaceOf(firstAddress) == Space.PRIVATE);
            }
        }

        private void gatherEachLane(Wave wave, LaneAccess request, long word, int[] bits) {
            for (long rest = request.lanes(); rest != 0; rest &= rest - 1) {
                int lane = Long.numberOfTrailingZeros(rest);
                Storage storage = undefinedBits(wave, request, lane);
                if (storage != null) {
                    bits[lane] =
                            storage.load(lane, AddressMap.offset(storage, request.address(lane)) + word, wordBytes);
                }
            }
        }
    }

    private static final class Store extends MemoryStep {
        Store(Description description, List<Operand> inputs) {
            super(description, inputs, List.of());
        }

        @Override
        boolean tryAllLanes(Wave wave, LaneAccess request, Storage storage) {
            long delta = delta(request, storage);
            // A lane that is partly outside must store none of its words.
            if (data.length > 1 && !storage.holdsAll(request.lanes(), request.lowWords(), delta, access.bytes())) {
                return false;
            }
            for (int i = 0; i < data.length; i++) {
                if (!storage.isWritable()
                        || !storage.scatter(
                                request.lanes(),
                                request.lowWords(),
                                delta + (long) i * wordBytes,
                                wordBytes,
                                data[i].row(wave))) {
                    return false;
                }
            }
            return true;
        }

        @Override
        void moveLane(Wave wave, Storage storage, int lane, long offset) {
            for (int i = 0; i < data.length; i++) {
                storage.store(lane, offset + (long) i * wordBytes, wordBytes, data[i].row(wave)[lane]);
            }
        }

        @Override
        void track(Wave wave, LaneAccess request, long unsure) {
            Shadow shadow = wave.shadow();
            Storage common = commonStorage(wave, request);
            if (common instanceof Buffer) {
                wave.reportUndefined(description.instruction(), unsure, "whether it stores to global memory");
            }
            Storage commonBits = common == null ? null : common.undefinedBits();
            for (int i = 0; i < data.length; i++) {
                if (common instanceof Buffer && shadow.isPadding(data[i])) {
                    continue;
                }
                long word = (long) i * wordBytes;
                int[] bits = shadow.expand(data[i], wave.worker.spareRow);
                if (commonBits == null
                        || !commonBits.scatter(
                                request.lanes(),
                                request.lowWords(),
                                delta(request, commonBits) + word,
                                wordBytes,
                                bits)) {
                    long escaped = scatterEachLane(wave, request, word, bits);
                    wave.reportUndefined(
                            description.instruction(),
                            shadow.isPadding(data[i]) ? 0 : escaped,
                            "the value stored to global memory");
                }
            }
        }

        /** Gives the lanes that store undefined bits where they are not tracked. */
        private long scatterEachLane(Wave wave, LaneAccess request, long word, int[] bits) {
            long escaped = 0;
            for (long rest = request.lanes(); rest != 0; rest &= rest - 1) {
                int lane = Long.numberOfTrailingZeros(rest);
                Storage storage = undefinedBits(wave, request, lane);
                if (storage != null) {
                    storage.store(
                            lane, AddressMap.offset(storage, request.address(lane)) + word, wordBytes, bits[lane]);
                } else if (bits[lane] << (Integer.SIZE - wordBytes * Byte.SIZE) != 0) {
                    escaped |= 1L << lane;
                }
            }
            return escaped;
        }
    }

    private static final class Atomic extends MemoryStep {
        private final Primitive update;

        Atomic(Description description, Primitive update, List<Operand> inputs, List<Operand> outputs) {
            super(description, inputs, outputs);
            this.update = update;
        }

        @Override
        boolean tryAllLanes(Wave wave, LaneAccess request, Storage storage) {
            return false;
        }

        @Override
        void moveLane(Wave wave, Storage storage, int lane, long offset) {
            long old = read(storage, lane, offset);
            write(storage, lane, offset, update.apply(old, operand(wave, 0, lane), operand(wave, 2, lane)));
            for (int i = 0; i < outputs().size(); i++) {
                outputs().get(i).row(wave)[lane] = (int) (old >> (i * Integer.SIZE));
            }
        }

        @Override
        void track(Wave wave, LaneAccess request, long unsure) {
            Shadow shadow = wave.shadow();
            long undefinedOperands = 0;
            for (Operand word : data) {
                undefinedOperands |= shadow.lanes(word);
            }
            long escaped = 0;
            for (long rest = request.lanes(); rest != 0; rest &= rest - 1) {
                int lane = Long.numberOfTrailingZeros(rest);
                Storage bits = undefinedBits(wave, request, lane);
                if (bits == null) {
                    escaped |= undefinedOperands & (1L << lane);
                } else {
                    trackLane(
                            wave,
                            bits,
                            lane,
                            AddressMap.offset(bits, request.address(lane)),
                            (undefinedOperands >>> lane & 1) != 0);
                }
            }
            wave.reportUndefined(description.instruction(), escaped, "the value stored to global memory");
        }

        private void trackLane(Wave wave, Storage bits, int lane, long offset, boolean undefinedOperand) {
            long old = read(bits, lane, offset);
            for (int i = 0; i < outputs().size(); i++) {
                wave.shadow().set(outputs().get(i), lane, (int) (old >> (i * Integer.SIZE)));
            }
            // Where all ones and all zeros give one result, the update replaces the value, as an exchange does.
            long first = operand(wave, 0, lane);
            long second = operand(wave, 2, lane);
            long kept = old == 0 ? 0 : old & (update.apply(0, first, second) ^ update.apply(old, first, second));
            write(bits, lane, offset, undefinedOperand ? -1 : kept);
        }

        private long operand(Wave wave, int first, int lane) {
            return Words.join(data[first].row(wave)[lane], data[first + 1].row(wave)[lane]);
        }

        private long read(Storage storage, int lane, long offset) {
            int high = access.bytes() == Long.BYTES ? storage.load(lane, offset + Integer.BYTES, Integer.BYTES) : 0;
            return Words.join(storage.load(lane, offset, wordBytes), high);
        }

        private void write(Storage storage, int lane, long offset, long value) {
            storage.store(lane, offset, wordBytes, (int) value);
            if (access.bytes() == Long.BYTES) {
                storage.store(lane, offset + Integer.BYTES, Integer.BYTES, Words.high(value));
            }
        }
    }
}
