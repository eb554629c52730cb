package wavesim.gcn.lower;

import static wavesim.ir.Type.U32;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import wavesim.diag.Site;
import wavesim.gcn.encoding.Family;
import wavesim.gcn.encoding.MachineInstruction;
import wavesim.gcn.encoding.Operand;
import wavesim.gcn.hazard.Placed;
import wavesim.gcn.hazard.RegisterSet;
import wavesim.gcn.hazard.wait.EarlyRead;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Definedness;
import wavesim.ir.Primitive;
import wavesim.ir.Register;
import wavesim.ir.Val;

/**
 * Gives an instruction that comes too early the value that a register had before it was written.
 *
 * <p>Whether it is too early depends on the path, so a wave counts its wait states in a spare register. A producer notes the
 * count and keeps the old values in further spares. Around a consumer, they are swapped in if the producer is recent.
 */
final class StaleReads {
    /** More wait states than any rule asks for. */
    private static final int LONG_AGO = 64;

    /** The read has been reported, so what follows from an old value that was never written is no further finding. */
    private enum AsDefined implements Primitive {
        COPY;

        @Override
        public long apply(long a, long b, long c) {
            return a;
        }

        @Override
        public Definedness definedness() {
            return Definedness.DEFINED;
        }
    }

    /** When a producer last ran, and the registers whose old values it keeps. */
    private record Producer(Register ranAt, Set<Operand.Register> kept) {}

    private final Registers registers;
    private final Map<Long, Producer> producers = new LinkedHashMap<>();
    private final Map<Long, List<EarlyRead>> consumers = new HashMap<>();
    private final Map<Operand.Register, Register> oldValues = new HashMap<>();
    private final Register clock;
    private int scalars;
    private int vectors;

    StaleReads(Registers registers, Collection<EarlyRead> reads) {
        this.registers = registers;
        clock = registers.spare(false, scalars++);
        for (EarlyRead read : reads) {
            List<Operand.Register> members = read.registers().members();
            consumers
                    .computeIfAbsent(read.consumer().site().offset(), _ -> new ArrayList<>())
                    .add(read);
            producers
                    .computeIfAbsent(
                            read.producer().site().offset(), _ -> new Producer(spare(false), new LinkedHashSet<>()))
                    .kept()
                    .addAll(members);
            for (Operand.Register member : members) {
                oldValues.computeIfAbsent(member, _ -> spare(member.bank() != Operand.Bank.SGPR));
            }
        }
    }

    void startWave(BlockBuilder block) {
        if (!producers.isEmpty()) {
            block.write(clock, block.u32(LONG_AGO));
            producers.values().forEach(producer -> block.write(producer.ranAt(), block.u32(0)));
        }
    }

    /** Lowers an instruction that has just been begun; {@code semantics} lowers what it does. */
    void lower(MachineInstruction instruction, Site site, BlockBuilder block, Runnable semantics) {
        if (producers.isEmpty()) {
            semantics.run();
            return;
        }
        Placed it = new Placed(instruction, site);
        Map<Operand.Register, Val> current = new LinkedHashMap<>();
        block.untimed(() -> {
            Map<Operand.Register, Val> seen = valuesSeen(it, block);
            seen.keySet().forEach(register -> current.put(register, block.readAllLanes(real(register), U32)));
            produce(it, block);
            seen.forEach((register, value) -> block.writeAllLanes(real(register), value));
        });
        Val active = block.activeMask();
        semantics.run();
        block.untimed(() -> current.forEach((register, value) -> restore(register, value, it, active, block)));
    }

    /** What each register that the instruction may read too early holds for it. */
    private Map<Operand.Register, Val> valuesSeen(Placed consumer, BlockBuilder block) {
        Map<Operand.Register, Val> seen = new LinkedHashMap<>();
        for (EarlyRead read : consumers.getOrDefault(consumer.site().offset(), List.of())) {
            Register ranAt = Objects.requireNonNull(
                            producers.get(read.producer().site().offset()))
                    .ranAt();
            Val early = block.read(clock, U32).sub(block.read(ranAt, U32)).lt(read.states());
            for (Operand.Register register : read.registers().members()) {
                Val old = block.apply(AsDefined.COPY, U32, block.readAllLanes(oldValue(register), U32));
                seen.put(
                        register,
                        early.select(old, seen.getOrDefault(register, block.readAllLanes(real(register), U32))));
            }
        }
        return seen;
    }

    private void produce(Placed it, BlockBuilder block) {
        Val now = block.read(clock, U32).add(it.waitStates());
        block.write(clock, now);
        Producer producer = producers.get(it.site().offset());
        if (producer != null) {
            block.write(producer.ranAt(), now);
            for (Operand.Register register : producer.kept()) {
                block.writeAllLanes(oldValue(register), block.readAllLanes(real(register), U32));
            }
        }
    }

    /** Puts the current value back, wherever the instruction has not written a newer one. */
    private void restore(Operand.Register register, Val current, Placed it, Val active, BlockBuilder block) {
        if (!it.effects().writes().intersects(RegisterSet.of(register))) {
            block.writeAllLanes(real(register), current);
        } else if (register.bank() != Operand.Bank.SGPR && it.family() != Family.MAI) {
            Val result = block.readAllLanes(real(register), U32);
            block.writeAllLanes(
                    real(register), block.lanes().bitInAllLanes(active).select(result, current));
        }
    }

    private Register real(Operand.Register register) {
        return registers.of(register.bank(), register.number());
    }

    private Register oldValue(Operand.Register register) {
        return Objects.requireNonNull(oldValues.get(register));
    }

    private Register spare(boolean varying) {
        return registers.spare(varying, varying ? vectors++ : scalars++);
    }
}
