package wavesim.gpu;

/**
 * Shared-memory banks, caches and DRAM. A latency is the cycles from a load's issue to its use, on an idle GPU.
 *
 * @param banks of four bytes each
 * @param passLatency what each further pass through the banks adds to the latency
 * @param sectorBytes the part of a line that is fetched at a time
 * @param l1HoldsShared whether the resident groups' shared memory comes out of the L1
 * @param atomicInterval cycles between atomic updates of one address
 */
public record MemorySystem(
        int banks,
        int passLatency,
        int lineBytes,
        int sectorBytes,
        int l1Bytes,
        boolean l1HoldsShared,
        int l1BytesPerCycle,
        Level l2,
        int l2Bytes,
        Level dram,
        int atomicInterval,
        int fenceLatency) {

    /** A level of memory that all SMs share. */
    public record Level(int latency, int gigabytesPerSecond) {}

    static MemorySystem read(DataFile file) {
        return new MemorySystem(
                file.integer("memory.banks"),
                file.integer("memory.pass_latency"),
                file.integer("memory.line_bytes"),
                file.integer("memory.sector_bytes"),
                file.integer("memory.l1_kib") * 1024,
                file.flag("memory.l1_holds_shared"),
                file.integer("memory.l1_bytes_per_cycle"),
                new Level(file.integer("memory.l2_latency"), file.integer("memory.l2_gb_per_second")),
                file.integer("memory.l2_kib") * 1024,
                new Level(file.integer("memory.dram_latency"), file.integer("memory.dram_gb_per_second")),
                file.integer("memory.atomic_interval"),
                file.integer("memory.fence_latency"));
    }
}
