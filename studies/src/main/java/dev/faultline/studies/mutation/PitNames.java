package dev.faultline.studies.mutation;

import dev.faultline.studies.TestSpelling;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads PIT's names for tests: the class, a dot, and the framework's own name. */
final class PitNames {
  private static final String QUALIFIED =
      "\\p{javaJavaIdentifierPart}++(?:\\.\\p{javaJavaIdentifierPart}++)";
  private static final Pattern START = Pattern.compile(QUALIFIED + "*+(?:[\\[(]|\\.\\[|$)");
  private static final Pattern SEGMENT = Pattern.compile("\\[([\\w-]+):([^\\]]*)]");

  private PitNames() {}

  /** PIT joins names with a bar, and does not escape the bars in a JUnit 4 parameter's name. */
  static List<String> split(String list) {
    List<String> names = new ArrayList<>();
    for (String piece : list.strip().split("\\|", -1)) {
      String last = names.isEmpty() ? null : names.get(names.size() - 1);
      if (last == null || (isWhole(last) && START.matcher(piece).lookingAt())) {
        names.add(piece);
      } else {
        names.set(names.size() - 1, last + "|" + piece);
      }
    }
    names.remove("");
    return names;
  }

  private static boolean isWhole(String name) {
    return name.indexOf('[') < 0
        || name.endsWith(")")
        || (name.contains("[engine:") && name.endsWith("]"));
  }

  /** The test method that a name belongs to; the method is empty if it names a whole class. */
  static TestSpelling parse(String name) {
    int platform = name.indexOf("[engine:");
    if (platform >= 0) {
      return fromUniqueId(name.substring(platform));
    }
    int open = name.lastIndexOf('(');
    if (open < 0 || !name.endsWith(")") || open == name.length() - 2) {
      return TestSpelling.parse(name);
    }
    String method = name.substring(0, open).split("[\\[(]", 2)[0].strip();
    return new TestSpelling(
        name.substring(open + 1, name.length() - 1),
        method.substring(method.lastIndexOf('.') + 1),
        "");
  }

  private static TestSpelling fromUniqueId(String id) {
    String type = "";
    String method = "";
    Matcher segment = SEGMENT.matcher(id);
    while (segment.find()) {
      String value = decode(segment.group(2));
      switch (segment.group(1)) {
        case "class", "class-template", "runner" -> type = value;
        case "nested-class", "nested-class-template" -> type += "$" + value;
        case "method", "test-template", "test-factory", "property" ->
            method = value.split("\\(", 2)[0];
        case "test" -> {
          if (value.endsWith(")")) {
            TestSpelling vintage = parse(value);
            type = vintage.className();
            method = vintage.method();
          }
        }
        default -> {}
      }
    }
    return new TestSpelling(type, method, "");
  }

  private static String decode(String value) {
    try {
      return URLDecoder.decode(value.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return value;
    }
  }
}
