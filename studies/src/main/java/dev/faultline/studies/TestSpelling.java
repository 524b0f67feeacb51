package dev.faultline.studies;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A test's id in parts.
 *
 * @param invocation the suffix of a parameterised, repeated or dynamic test, from its {@code [}
 */
public record TestSpelling(String className, String method, String invocation) {
  private static final Pattern JUNIT_4 =
      Pattern.compile("(?s)([^\\[(#.]+)(\\[.*)?\\(([\\p{javaJavaIdentifierPart}.]+)\\)");

  /** Reads {@code C#m}, {@code C::m}, {@code C.m}, {@code C/m} and {@code m(C)}. */
  public static TestSpelling parse(String id) {
    Matcher junit = JUNIT_4.matcher(id);
    if (junit.matches() && !junit.group(1).contains("::")) {
      return new TestSpelling(junit.group(3), junit.group(1), Objects.toString(junit.group(2), ""));
    }
    int bracket = id.indexOf('[');
    String name = (bracket < 0 ? id : id.substring(0, bracket)).replace("::", "#");
    int parameters = name.indexOf('(');
    name = (parameters < 0 ? name : name.substring(0, parameters)).replace('/', '.');
    int split = name.indexOf('#') >= 0 ? name.indexOf('#') : name.lastIndexOf('.');
    return new TestSpelling(
        split < 0 ? name : name.substring(0, split),
        split < 0 ? "" : name.substring(split + 1),
        bracket < 0 ? "" : id.substring(bracket));
  }

  /** The same for every invocation of one test method, however a nested class is spelt. */
  public String methodKey() {
    return className.replace('$', '.') + "#" + method;
  }
}
