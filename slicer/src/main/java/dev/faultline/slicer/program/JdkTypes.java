package dev.faultline.slicer.program;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The supertypes of JDK classes, taken from the JDK that runs the analysis. */
public final class JdkTypes {
  private static final Map<String, Set<String>> KNOWN = new ConcurrentHashMap<>();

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

  private static Set<String> load(String name) {
    Set<String> names = new LinkedHashSet<>();
    try {
      add(
          Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader()),
          names);
      return names;
    } catch (ClassNotFoundException | LinkageError e) {
      // A class of another JDK release: only what names it exactly applies to it.
      return Set.of();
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
