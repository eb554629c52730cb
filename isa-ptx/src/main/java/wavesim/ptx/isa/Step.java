package wavesim.ptx.isa;

import java.util.function.Consumer;
import wavesim.ir.Unit;
import wavesim.ptx.syntax.Statement;

/**
 * A piece of a statement that never needs more than one block. Most statements are one step.
 *
 * @param leading false where it only finishes what the step before began
 */
public record Step(Statement statement, boolean leading, Unit unit, int weight, Consumer<Machine> action) {}
