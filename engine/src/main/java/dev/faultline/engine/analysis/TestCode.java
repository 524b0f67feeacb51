package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells test code from production code where the two share a directory. */
final class TestCode {
  private static final List<String> FRAMEWORKS =
      List.of(
          "junit/framework/",
          "org/junit/",
          "org/testng/",
          "org/hamcrest/",
          "org/assertj/",
          "org/mockito/",
          "com/google/common/truth/");

  private TestCode() {}

  /** The classes of every source file that uses a test framework, or extends a class that does. */
  static Set<String> among(List<ClassCode> classes) {
    Map<String, ClassCode> byName = new HashMap<>();
    Set<String> files = new HashSet<>();
    for (ClassCode each : classes) {
      byName.put(each.name, each);
      String text = new String(each.bytes(), StandardCharsets.ISO_8859_1);
      if (FRAMEWORKS.stream().anyMatch(text::contains)) {
        files.add(each.file());
      }
    }
    boolean grown = true;
    while (grown) {
      grown = false;
      for (ClassCode each : classes) {
        ClassCode parent = byName.get(each.superName);
        grown |= parent != null && files.contains(parent.file()) && files.add(each.file());
      }
    }
    return classes.stream()
        .filter(each -> files.contains(each.file()))
        .map(each -> each.name)
        .collect(Collectors.toSet());
  }
}
