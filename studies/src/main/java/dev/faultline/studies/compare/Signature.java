package dev.faultline.studies.compare;

import dev.faultline.spectra.Method;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method, without the differences in how tools spell it.
 *
 * @param name the class with dots for dollars, and the method; constructors are {@code <init>}
 * @param parameters simple type names; null when the tool gave none
 */
record Signature(String name, @Nullable List<String> parameters) {
  static Signature of(Method method) {
    String type = method.className().replace('/', '.').replace('$', '.');
    boolean constructor = ("." + type).endsWith("." + method.name().replace('$', '.'));
    String name = type + "#" + (constructor ? "<init>" : method.name());
    return new Signature(
        name,
        method.descriptor().isEmpty()
            ? null
            : method.parameterTypes().stream()
                .map(parameter -> parameter.replaceFirst(".*[.$]", ""))
                .toList());
  }

  /**
   * Whether this could be the other as compiled. A constructor gains a name and an ordinal in an
   * enum, the outer object in an inner class, and captured variables in a local one.
   */
  boolean compilesFrom(Signature source) {
    if (!name.equals(source.name) || !name.endsWith("#<init>")) {
      return false;
    }
    return parameters != null
        && source.parameters != null
        && Collections.indexOfSubList(parameters, source.parameters) >= 0;
  }

  /** How many parameters at the front the source form lacks; -1 if it is not this one's tail. */
  int addedInFront(Signature source) {
    if (parameters == null || source.parameters == null || !compilesFrom(source)) {
      return -1;
    }
    int added = parameters.size() - source.parameters.size();
    return parameters.subList(added, parameters.size()).equals(source.parameters) ? added : -1;
  }
}
