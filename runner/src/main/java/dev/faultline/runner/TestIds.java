package dev.faultline.runner;

/** Builds and takes apart test ids: {@code binary.ClassName#method[invocation]}. */
public final class TestIds {
  /** Stands for the method when a class fails or is skipped as a whole. */
  static final String CLASS_LEVEL = "classMethod";

  private TestIds() {}

  static String of(String className, String name) {
    int parameters = name.indexOf('(');
    if (parameters > 0 && name.lastIndexOf('[', parameters) < 0) {
      name = name.substring(0, parameters) + '[' + name.substring(parameters) + ']';
    }
    return oneLine(className + '#' + name);
  }

  /** From JUnit's {@code method(Class)}, or a bare class name. */
  static String ofDisplayName(String name) {
    int open = name.lastIndexOf('(');
    return open > 0 && name.endsWith(")")
        ? of(name.substring(open + 1, name.length() - 1), name.substring(0, open))
        : of(name, CLASS_LEVEL);
  }

  public static String classOf(String id) {
    int hash = id.indexOf('#');
    return hash < 0 ? id : id.substring(0, hash);
  }

  /** The method with its invocation suffix; empty if the id names a class. */
  public static String nameOf(String id) {
    int hash = id.indexOf('#');
    return hash < 0 ? "" : id.substring(hash + 1);
  }

  public static String withoutInvocation(String id) {
    int bracket = id.indexOf('[', id.indexOf('#') + 1);
    return bracket < 0 ? id : id.substring(0, bracket);
  }

  /** A Cucumber scenario's id without the suffix that names its feature; any other as it is. */
  public static String withoutFeature(String id) {
    return id.contains(".feature: ") ? id.replaceFirst("\\[[^\\[]*\\.feature: .*", "") : id;
  }

  static String oneLine(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i])) {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }
}
