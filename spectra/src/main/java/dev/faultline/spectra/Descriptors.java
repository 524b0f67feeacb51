package dev.faultline.spectra;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Converts between a JVM descriptor's parameters and their spelling in Java source. */
public final class Descriptors {
  private static final String LETTERS = "ZBCSIJFD";
  private static final List<String> PRIMITIVES =
      List.of("boolean", "byte", "char", "short", "int", "long", "float", "double");
  private static final Pattern TYPE = Pattern.compile("(\\[*+)(?:([ZBCSIJFD])|L([^;]++);)");

  private Descriptors() {}

  /** Such as {@code (I[Ljava/lang/String;)} for {@code int} and {@code java.lang.String[]}. */
  public static String ofParameters(List<String> types) {
    return types.stream().map(Descriptors::ofType).collect(Collectors.joining("", "(", ")"));
  }

  static List<String> parameterTypes(String descriptor) {
    return TYPE.matcher(descriptor.substring(0, descriptor.indexOf(')') + 1))
        .results()
        .map(
            type ->
                (type.group(2) == null
                        ? type.group(3).replace('/', '.')
                        : PRIMITIVES.get(LETTERS.indexOf(type.group(2))))
                    + "[]".repeat(type.group(1).length()))
        .toList();
  }

  private static String ofType(String type) {
    String base = type.replace("[]", "");
    int primitive = PRIMITIVES.indexOf(base);
    return "[".repeat((type.length() - base.length()) / 2)
        + (primitive < 0 ? "L" + base.replace('.', '/') + ";" : LETTERS.charAt(primitive));
  }
}
