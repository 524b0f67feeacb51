package dev.faultline.agent.hooks;

import dev.faultline.agent.runtime.Inputs;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.StandardOpenOption;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes the JDK tell {@link Inputs} of the files, sockets and processes that any code uses. Only a
 * JVM that records values needs all that. Any other hooks just the files, for {@link FilesRead}.
 */
public final class InputHooks extends MethodEditor implements ClassFileTransformer {
  private static final int NOTHING = -1;
  private static final String CONNECT = "(Ljava/net/SocketAddress;";

  /** An array, because an iterator's class could not load while this looks at each that does. */
  private static final InputHook[] HOOKS = {
    new InputHook("java/io/FileInputStream", "open\\(.*", "opened", 1, NOTHING),
    new InputHook("java/io/FileOutputStream", "open\\(.*", "opened", 1, 2),
    new InputHook("java/io/RandomAccessFile", "open\\(.*", "opened", 1, 0),
    new InputHook("sun/nio/fs/UnixFileSystemProvider", "new\\w*Channel\\(.*", "opened", 1, 2),
    new InputHook("sun/nio/fs/WindowsFileSystemProvider", "new\\w*Channel\\(.*", "opened", 1, 2),
    new InputHook("java/net/ServerSocket", "bind\\(.*I\\)V", "listens", 0, NOTHING),
    new InputHook("sun/nio/ch/ServerSocketChannelImpl", "bind\\(.*", "listens", 0, NOTHING),
    new InputHook(
        "sun/nio/ch/AsynchronousServerSocketChannelImpl", "bind\\(.*", "listens", 0, NOTHING),
    new InputHook("java/net/Socket", "connect\\" + CONNECT + ".*", "connects", 1, NOTHING),
    new InputHook(
        "sun/nio/ch/SocketChannelImpl",
        "(blockingC|c)onnect\\" + CONNECT + ".*",
        "connects",
        1,
        NOTHING),
    new InputHook(
        "sun/nio/ch/AsynchronousSocketChannelImpl",
        "connect\\" + CONNECT + ".*",
        "connects",
        1,
        NOTHING),
    new InputHook("java/net/SocketInputStream", "read\\(.*", "receives", 0, NOTHING),
    new InputHook("sun/nio/ch/NioSocketImpl", "read\\(.*", "receives", 0, NOTHING),
    new InputHook("sun/nio/ch/SocketChannelImpl", "(blockingR|r)ead\\(.*", "receives", 0, NOTHING),
    new InputHook("sun/nio/ch/AsynchronousSocketChannelImpl", "read\\(.*", "receives", 0, NOTHING),
    new InputHook("java/lang/ProcessBuilder", "start\\(.*", "starts", 0, NOTHING)
  };

  /** The instance methods of a class that call a listener first, with two of their locals. */
  private static final class InputHook {
    final String className;
    final Pattern methods;
    final String listener;
    final int[] locals;

    InputHook(String className, String methods, String listener, int... locals) {
      this.className = className;
      this.methods = Pattern.compile(methods);
      this.listener = listener;
      this.locals = locals;
    }
  }

  private final boolean values;

  private InputHooks(boolean values) {
    this.values = values;
  }

  static void install(Instrumentation instrumentation, boolean values)
      throws UnmodifiableClassException {
    // Loads what the listeners need now, since loading a class may itself open a file.
    if (values) {
      Inputs.opened("", null);
    }
    FilesRead.opened("", EnumSet.of(StandardOpenOption.READ));
    InputHooks hooks = new InputHooks(values);
    instrumentation.addTransformer(hooks, /* canRetransform= */ true);
    List<Class<?>> loaded = new ArrayList<>();
    for (Class<?> each : instrumentation.getAllLoadedClasses()) {
      if (hooks.isHooked(each.getName().replace('.', '/'))) {
        loaded.add(each);
      }
    }
    instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
  }

  private boolean isHooked(String name) {
    for (InputHook hook : HOOKS) {
      if (hook.className.equals(name) && (values || hook.listener.equals("opened"))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    return loader == null && name != null && isHooked(name) ? rewrite(bytes) : null;
  }

  @Override
  boolean wants(String owner, int access, String name, String descriptor) {
    return (access & Opcodes.ACC_STATIC) == 0 && hookOf(owner, name, descriptor) != null;
  }

  private static @Nullable InputHook hookOf(String owner, String name, String descriptor) {
    for (InputHook hook : HOOKS) {
      if (hook.className.equals(owner) && hook.methods.matcher(name.concat(descriptor)).matches()) {
        return hook;
      }
    }
    return null;
  }

  @Override
  void edit(String owner, MethodNode method) {
    InputHook hook = Objects.requireNonNull(hookOf(owner, method.name, method.desc));
    Type[] parameters = Type.getArgumentTypes(method.desc);
    if (values) {
      method.instructions.insert(call(Inputs.class, hook, parameters));
    }
    if (hook.listener.equals("opened")) {
      method.instructions.insert(call(FilesRead.class, hook, parameters));
    }
    method.maxStack += 2;
  }

  private static InsnList call(Class<?> owner, InputHook hook, Type[] parameters) {
    InsnList code = new InsnList();
    for (int local : hook.locals) {
      if (local == NOTHING) {
        code.add(new InsnNode(Opcodes.ACONST_NULL));
      } else if (local > 0 && parameters[local - 1].getSort() == Type.BOOLEAN) {
        code.add(new VarInsnNode(Opcodes.ILOAD, local));
        code.add(
            new MethodInsnNode(
                Opcodes.INVOKESTATIC, "java/lang/Boolean", "valueOf", "(Z)Ljava/lang/Boolean;"));
      } else {
        code.add(new VarInsnNode(Opcodes.ALOAD, local));
      }
    }
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(owner),
            hook.listener,
            "(Ljava/lang/Object;Ljava/lang/Object;)V"));
    return code;
  }
}
