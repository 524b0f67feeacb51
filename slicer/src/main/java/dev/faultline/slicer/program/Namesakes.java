package dev.faultline.slicer.program;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The project's classes that share a name: those of several modules, or for several releases. */
final class Namesakes {
  private final Map<String, List<ClassCode>> byName;
  private boolean placed;

  Namesakes(List<ClassCode> classes) {
    byName =
        classes.stream()
            .collect(Collectors.groupingBy(each -> each.name, HashMap::new, Collectors.toList()));
    byName.values().removeIf(alike -> alike.size() == 1);
  }

  boolean isEmpty() {
    return byName.isEmpty();
  }

  /**
   * Notes which class a JVM means, now that it has loaded these bytes from this place. Its first
   * class tells its module, and so what it would mean by the names that it has not loaded.
   */
  void choose(String name, byte[] bytes, String place, Map<String, ClassCode> meant) {
    Comparator<ClassCode> closest =
        Comparator.comparingInt(each -> Origins.closeness(each.origin, place));
    if (!placed && !place.isEmpty()) {
      placed = true;
      byName.forEach((other, alike) -> meant.put(other, Collections.max(alike, closest)));
    }
    List<ClassCode> alike = byName.get(name);
    if (alike != null) {
      ClassCode sofar = meant.get(name);
      meant.put(
          name,
          Collections.max(
              alike,
              Comparator.comparing((ClassCode each) -> each.hasBytes(bytes))
                  .thenComparing(closest)
                  .thenComparing(each -> each == sofar)));
    }
  }
}
