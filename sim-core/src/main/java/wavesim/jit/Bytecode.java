package wavesim.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** Writes a method as a sequence of assignments to fresh locals. */
final class Bytecode {
    /** A value that can be put on the operand stack. */
    @FunctionalInterface
    interface Term {
        void push();
    }

    final CodeBuilder code;

    /** The objects that the method uses as constants. They become its class's data. */
    private final List<Object> constants;

    Bytecode(CodeBuilder code, List<Object> constants) {
        this.code = code;
        this.constants = constants;
    }

    static ClassDesc describe(Class<?> type) {
        return ClassDesc.ofDescriptor(type.descriptorString());
    }

    Term integer(int value) {
        return () -> code.loadConstant(value);
    }

    Term constant(Object value, Class<?> type) {
        if (!constants.contains(value)) {
            constants.add(value);
        }
        int index = constants.indexOf(value);
        return () -> code.ldc(DynamicConstantDesc.ofNamed(
                ConstantDescs.BSM_CLASS_DATA_AT, ConstantDescs.DEFAULT_NAME, describe(type), index));
    }

    /** Evaluates an expression now, once. */
    Term assign(TypeKind kind, Term expression) {
        int local = code.allocateLocal(kind);
        expression.push();
        code.storeLocal(kind, local);
        return () -> code.loadLocal(kind, local);
    }

    /** Calls a method now, with the receiver, if any, first among the arguments. */
    Term call(Method method, Term... arguments) {
        Term invocation = () -> {
            for (Term argument : arguments) {
                argument.push();
            }
            invoke(method);
        };
        if (method.getReturnType() == void.class) {
            invocation.push();
            return () -> {};
        }
        return assign(TypeKind.from(method.getReturnType()), invocation);
    }

    static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return owner.getDeclaredMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("no method " + name + " in " + owner, e);
        }
    }

    private void invoke(Method method) {
        Class<?> owner = method.getDeclaringClass();
        var type = MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                .describeConstable()
                .orElseThrow();
        if (Modifier.isStatic(method.getModifiers())) {
            code.invokestatic(describe(owner), method.getName(), type);
        } else if (owner.isInterface()) {
            code.invokeinterface(describe(owner), method.getName(), type);
        } else {
            code.invokevirtual(describe(owner), method.getName(), type);
        }
    }
}
