package dev.faultline.benchmarks.influence;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A method or a constructor, with the class of the receivers that it is called on. */
final class Target {
  /** What could reach the network, start a process, end the JVM or wait for ever. */
  private static final Pattern UNSAFE =
      Pattern.compile(
          "java\\.(net|nio\\.channels|security|util\\.(prefs|logging|spi)|lang\\.(foreign|management))\\..*(?<!Exception)#.*"
              + "|java\\.lang\\.(Process(Builder|Handle)?|Runtime|ClassLoader|ThreadGroup|SecurityManager|IO)#.*"
              + "|java\\.lang\\.System#(?!(get|set|clear)Property\\(|arraycopy|identity|line|nano|current).*"
              + "|java\\.lang\\.Thread#(start|stop|suspend|destroy|setDefault).*"
              + "|.*(SynchronousQueue|DelayQueue)#(take|put).*|.*#wait\\(.*"
              + "|java\\.(io\\.Console|nio\\.file\\.File(s|Store|Systems?))#.*");

  final Class<?> type;
  final Executable executable;

  /** Null for a static method or a constructor, and for a class that nothing here can make. */
  final @Nullable Recipe receiver;

  Target(Class<?> type, Executable executable, @Nullable Recipe receiver) {
    this.type = type;
    this.executable = executable;
    this.receiver = receiver;
  }

  boolean isConstructor() {
    return executable instanceof Constructor;
  }

  String signature() {
    Class<?> result = isConstructor() ? void.class : ((Method) executable).getReturnType();
    return (isConstructor() ? "<init>" : executable.getName())
        + java.lang.invoke.MethodType.methodType(result, executable.getParameterTypes())
            .toMethodDescriptorString();
  }

  boolean canBeCalled() {
    boolean needsReceiver = !isConstructor() && !Modifier.isStatic(executable.getModifiers());
    return (receiver != null || !needsReceiver)
        && !UNSAFE.matcher(type.getName() + "#" + signature()).matches();
  }

  @Nullable Object call(List<Operand> operands) throws ReflectiveOperationException {
    Object[] arguments = operands.stream().skip(1).map(each -> each.value).toArray();
    return isConstructor()
        ? ((Constructor<?>) executable).newInstance(arguments)
        : ((Method) executable).invoke(operands.get(0).value, arguments);
  }
}
