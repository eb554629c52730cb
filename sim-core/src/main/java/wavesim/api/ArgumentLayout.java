package wavesim.api;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import wavesim.diag.InputException;
import wavesim.launch.Argument;
import wavesim.launch.KernelInfo;
import wavesim.launch.Launch;
import wavesim.launch.Parameter;

/**
 * A launch's explicit arguments, checked against the kernel's parameters and put in their places.
 *
 * @param sharedBytes all of a group's shared memory: static, then dynamic, then that of local pointers
 */
record ArgumentLayout(byte[] bytes, int sharedBytes) {
    /** Where a kernel does not say, enough for any type. */
    private static final int LOCAL_ALIGNMENT = 16;

    static ArgumentLayout of(KernelInfo kernel, Launch launch) {
        List<Argument> arguments = launch.arguments();
        List<Parameter> parameters = kernel.parameters().orElseGet(() -> naturalLayout(arguments));
        if (parameters.size() != arguments.size()) {
            throw mismatch(kernel, parameters, "the launch gives " + arguments.size());
        }
        if (launch.sharedBytes() < 0) {
            throw new InputException("the size of dynamic shared memory cannot be negative");
        }
        int end = parameters.stream()
                .mapToInt(parameter -> parameter.offset() + parameter.bytes())
                .max()
                .orElse(0);
        if (kernel.parameters().isEmpty() && kernel.argumentBytes() > 0 && end > kernel.argumentBytes()) {
            throw new InputException("kernel '%s' takes %d bytes of arguments, but those given take %d"
                    .formatted(kernel.name(), kernel.argumentBytes(), end));
        }
        ByteBuffer block =
                ByteBuffer.allocate(Math.max(end, kernel.argumentBytes())).order(ByteOrder.LITTLE_ENDIAN);
        long shared = (long) kernel.sharedBytes() + launch.sharedBytes();
        for (int i = 0; i < arguments.size(); i++) {
            Parameter parameter = parameters.get(i);
            if (!fits(arguments.get(i), parameter)) {
                throw mismatch(kernel, parameters, "argument %d is %s".formatted(i + 1, describe(arguments.get(i))));
            }
            byte[] value = switch (arguments.get(i)) {
                case Argument.Value given -> given.bytes();
                case Argument.Pointer pointer -> Argument.of(pointer.address()).bytes();
                case Argument.Local local -> {
                    long start = align(shared, Math.max(LOCAL_ALIGNMENT, parameter.alignment()));
                    shared = start + local.bytes();
                    yield Argument.of(start).bytes();
                }
            };
            block.put(parameter.offset(), value, 0, parameter.bytes());
        }
        return new ArgumentLayout(block.array(), Math.clamp(shared, 0, Integer.MAX_VALUE));
    }

    private static boolean fits(Argument argument, Parameter parameter) {
        Parameter.Kind kind = parameter.kind();
        return switch (argument) {
            case Argument.Local local -> kind == Parameter.Kind.LOCAL && local.bytes() >= 0;
            case Argument.Pointer _ ->
                parameter.bytes() == Long.BYTES && (kind == Parameter.Kind.POINTER || kind == Parameter.Kind.EITHER);
            case Argument.Value value ->
                value.bytes().length == parameter.bytes()
                        && kind != Parameter.Kind.LOCAL
                        && (kind != Parameter.Kind.POINTER
                                || Arrays.equals(value.bytes(), new byte[parameter.bytes()]));
        };
    }

    private static List<Parameter> naturalLayout(List<Argument> arguments) {
        List<Parameter> parameters = new ArrayList<>();
        int end = 0;
        for (Argument argument : arguments) {
            int bytes = switch (argument) {
                case Argument.Value value -> value.bytes().length;
                case Argument.Pointer _ -> Long.BYTES;
                case Argument.Local _ -> Integer.BYTES;
            };
            int offset = (int) align(end, Math.clamp(Integer.lowestOneBit(bytes), 1, Long.BYTES));
            Parameter.Kind kind = argument instanceof Argument.Local ? Parameter.Kind.LOCAL : Parameter.Kind.EITHER;
            parameters.add(new Parameter("", "", kind, offset, bytes, LOCAL_ALIGNMENT));
            end = offset + bytes;
        }
        return parameters;
    }

    private static InputException mismatch(KernelInfo kernel, List<Parameter> parameters, String problem) {
        String takes = parameters.stream().map(ArgumentLayout::describe).collect(Collectors.joining(", "));
        return new InputException("kernel '%s' takes (%s), but %s".formatted(kernel.name(), takes, problem));
    }

    private static String describe(Parameter parameter) {
        String what = switch (parameter.kind()) {
            case VALUE -> "a value of " + parameter.bytes() + " bytes";
            case POINTER -> "a buffer";
            case LOCAL -> "local memory";
            case EITHER ->
                (parameter.bytes() == Long.BYTES ? "a buffer or " : "") + "a value of " + parameter.bytes() + " bytes";
        };
        String declaration = (parameter.type() + " " + parameter.name()).strip();
        return declaration.isEmpty() ? what : declaration + ": " + what;
    }

    private static String describe(Argument argument) {
        return switch (argument) {
            case Argument.Value value -> "a value of " + value.bytes().length + " bytes";
            case Argument.Pointer _ -> "a buffer";
            case Argument.Local local -> local.bytes() + " bytes of local memory";
        };
    }

    private static long align(long offset, int alignment) {
        return Math.ceilDiv(offset, alignment) * alignment;
    }
}
