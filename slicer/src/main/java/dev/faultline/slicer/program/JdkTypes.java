package dev.faultline.slicer.program;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** The supertypes and methods of JDK classes, taken from the JDK that runs the analysis. */
public final class JdkTypes {
  private static final Map<String, Set<String>> KNOWN = new ConcurrentHashMap<>();

  private static final Map<String, List<MethodInsnNode>> METHODS = new ConcurrentHashMap<>();

  private static final Map<String, Optional<MethodInsnNode>> FUNCTIONS = new ConcurrentHashMap<>();
  private static final Set<String> OF_OBJECT = Set.of("equals", "hashCode", "toString");

  private JdkTypes() {}

  /** Adds the supertypes of the JDK classes among these internal names. */
  public static List<String> complete(List<String> names) {
    Set<String> all = new LinkedHashSet<>(names);
    for (String name : names) {
      if (name.startsWith("java/")) {
        all.addAll(KNOWN.computeIfAbsent(name, JdkTypes::load));
      }
    }
    return List.copyOf(all);
  }

  /** Calls of the instance methods of a JDK type, except those that every object has. */
  public static List<MethodInsnNode> methodsOf(String name) {
    return METHODS.computeIfAbsent(
        name, key -> methods(find(name)).map(method -> call(name, method)).toList());
  }

  /**
   * A call of the one abstract method of a functional interface of the JDK; null for other types.
   */
  public static @Nullable MethodInsnNode functionOf(Type type) {
    String name = type.getInternalName();
    return FUNCTIONS
        .computeIfAbsent(
            name,
            key -> {
              Class<?> found = find(name);
              return methods(
                      found != null && found.isAnnotationPresent(FunctionalInterface.class)
                          ? found
                          : null)
                  .filter(method -> Modifier.isAbstract(method.getModifiers()))
                  .map(method -> call(name, method))
                  .findFirst();
            })
        .orElse(null);
  }

  private static Stream<Method> methods(@Nullable Class<?> type) {
    return Stream.of(type == null ? new Method[0] : type.getMethods())
        .filter(
            method ->
                !Modifier.isStatic(method.getModifiers()) && !OF_OBJECT.contains(method.getName()))
        .sorted(Comparator.comparing(Method::toString));
  }

  private static MethodInsnNode call(String owner, Method method) {
    return new MethodInsnNode(
        Opcodes.INVOKEINTERFACE, owner, method.getName(), Type.getMethodDescriptor(method));
  }

  private static Set<String> load(String name) {
    Set<String> names = new LinkedHashSet<>();
    add(find(name), names);
    return names;
  }

  private static @Nullable Class<?> find(String name) {
    try {
      return name.startsWith("java/")
          ? Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader())
          : null;
    } catch (ClassNotFoundException | LinkageError e) {
      // A class of another JDK release: only what names it exactly applies to it.
      return null;
    }
  }

  private static void add(@Nullable Class<?> type, Set<String> names) {
    if (type != null && names.add(type.getName().replace('.', '/'))) {
      add(type.getSuperclass(), names);
      for (Class<?> each : type.getInterfaces()) {
        add(each, names);
      }
    }
  }
}
