package wavesim.ptx.isa;

import java.util.ArrayList;
import java.util.List;
import wavesim.fp.FloatMode;
import wavesim.fp.NanRule;
import wavesim.fp.Rounding;
import wavesim.ptx.syntax.DataType;

/** An opcode with its modifiers, and the form that they match. */
record Mnemonic(Form form, List<DataType> types, FloatMode floatMode) {
    static Mnemonic of(Form form, List<String> modifiers) {
        List<DataType> types = new ArrayList<>();
        Rounding rounding = Rounding.NEAREST_EVEN;
        for (String modifier : modifiers) {
            DataType type = DataType.named(modifier);
            if (type != null) {
                types.add(type);
            }
            rounding = switch (modifier) {
                case ".rz", ".rzi" -> Rounding.TOWARD_ZERO;
                case ".rm", ".rmi" -> Rounding.DOWN;
                case ".rp", ".rpi" -> Rounding.UP;
                case ".rna" -> Rounding.NEAREST_AWAY;
                default -> rounding;
            };
        }
        boolean flush = modifiers.contains(".ftz");
        NanRule nans = types.indexOf(DataType.F64) == 0 ? NanRule.PROPAGATE : NanRule.CANONICAL;
        return new Mnemonic(form, types, new FloatMode(rounding, flush, flush, nans));
    }
}
