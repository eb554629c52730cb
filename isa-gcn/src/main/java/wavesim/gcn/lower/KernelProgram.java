package wavesim.gcn.lower;

import wavesim.gcn.abi.LoadedKernel;
import wavesim.ir.BlockBuilder;
import wavesim.ir.Register;
import wavesim.ir.Unit;
import wavesim.spi.Program;

/** A loaded kernel, with all that it calls, as the engine runs it. */
public final class KernelProgram implements Program {
    static final int WAVE_SIZE = 64;

    private final LoadedKernel kernel;
    private final Registers registers;
    private final BlockLowerer lowerer;
    private final Location entry;

    /** @throws InputException if static control flow reaches an instruction that is invalid or unsupported */
    public KernelProgram(LoadedKernel kernel) {
        this.kernel = kernel;
        registers = new Registers(kernel.descriptor());
        lowerer = new BlockLowerer(kernel, registers);
        var mode = new Mode(kernel.descriptor().initialMode());
        entry = new Location(
                Location.Kind.PROLOGUE, (int) (kernel.entry() - kernel.code().address()), mode, 0);
        new Survey(kernel, lowerer, mode).visit(kernel.entry());
    }

    @Override
    public long entry() {
        return entry.pack();
    }

    @Override
    public void lower(long packed, BlockBuilder block) {
        Location location = Location.unpack(packed);
        if (location.kind() == Location.Kind.STRAY) {
            block.begin(kernel.siteAt(kernel.code().address() + location.offset()), Unit.BRANCH);
            block.control().trap("the wave jumps to an address where there is no instruction");
            return;
        }
        if (location.kind() == Location.Kind.PROLOGUE) {
            block.write(Registers.MODE, block.u32(kernel.descriptor().initialMode()));
        }
        lowerer.lower(new Flow(kernel.code(), block, location, Flow.Listener.NONE), block);
    }

    @Override
    public String registerName(Register register) {
        return registers.name(register);
    }
}
