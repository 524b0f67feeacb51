package dev.faultline.agent.hooks;

import java.util.List;

/** Builds test ids: {@code binary.ClassName#method[invocation]}, on one line. */
final class TestIds {
  /** Stands for the method when a class fails or is skipped as a whole. */
  static final String CLASS_LEVEL = "classMethod";

  private TestIds() {}

  /** Some runners put the arguments after the method's name; they become its suffix. */
  static String of(Object className, String name) {
    StringBuilder id = new StringBuilder(name);
    int arguments = name.indexOf('(');
    if (arguments > 0 && name.lastIndexOf('[', arguments) < 0) {
      id.insert(arguments, '[').append(']');
    }
    id.insert(0, className + "#");
    for (int i = 0; i < id.length(); i++) {
      if (Character.isISOControl(id.charAt(i))) {
        id.setCharAt(i, ' ');
      }
    }
    return id.toString();
  }

  /** From JUnit's {@code method(Class)}, or a bare class name. */
  static String ofDisplayName(String name) {
    int open = name.lastIndexOf('(');
    if (open <= 0 || !name.endsWith(")")) {
      return of(name, CLASS_LEVEL);
    }
    return of(name.substring(open + 1, name.length() - 1), name.substring(0, open));
  }

  /** The suffix of a scenario, from the URI of its file and the names of its containers. */
  static String feature(String uri, List<String> names) {
    String place =
        uri.replaceFirst("^classpath:/?|^file:.*/", "") + ": " + String.join(" > ", names);
    return '[' + place.replaceAll("\\p{Cc}", " ") + ']';
  }
}
