package dev.faultline.spectra.importer;

import dev.faultline.spectra.Descriptors;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * GZoltar's spelling of a line, both ways: {@code pkg.sub$Class#method(java.lang.String,int):37}.
 */
public final class GzoltarNames {
  /** Beside GZoltar's files, Faultline lists here each class whose name does not give its file. */
  public static final String SOURCES_FILE = "sources.txt";

  private static final String CONSTRUCTOR = "<init>";
  private static final Pattern LINE =
      Pattern.compile("([^$#]*+)\\$([^#]++)#([^(]*+)(?:\\(([^)]*+)\\))?:(\\d{1,9})");

  /** Before version 1.7: {@code pkg.sub.Class#37}. */
  private static final Pattern OLD_LINE = Pattern.compile("([^#]++)#(\\d{1,9})");

  private GzoltarNames() {}

  public static String of(Element element) {
    Method method = element.method();
    int dot = method.className().lastIndexOf('.');
    String type = method.className().substring(dot + 1);
    return method.className().substring(0, Math.max(dot, 0))
        + "$"
        + type
        + "#"
        + (method.name().equals(CONSTRUCTOR) ? type : method.name())
        + "("
        + String.join(",", method.parameterTypes())
        + "):"
        + element.line();
  }

  /** The package path that a class has if it lies in a file named for its top-level class. */
  public static String usualFile(String className) {
    int nested = className.indexOf('$', className.lastIndexOf('.') + 2);
    return (nested < 0 ? className : className.substring(0, nested)).replace('.', '/') + ".java";
  }

  static Optional<Element> parse(String name) {
    Matcher line = LINE.matcher(name);
    if (line.matches()) {
      String type = line.group(2);
      String parameters = line.group(4) == null ? "" : line.group(4).replace(" ", "");
      List<String> types = parameters.isEmpty() ? List.of() : List.of(parameters.split(",", -1));
      Method method =
          new Method(
              line.group(1).isEmpty() ? type : line.group(1) + "." + type,
              line.group(3).equals(type) ? CONSTRUCTOR : line.group(3),
              line.group(3).isEmpty() ? "" : Descriptors.ofParameters(types));
      return Optional.of(element(method, line.group(5)));
    }
    Matcher old = OLD_LINE.matcher(name);
    return old.matches()
        ? Optional.of(element(new Method(old.group(1), "", ""), old.group(2)))
        : Optional.empty();
  }

  private static Element element(Method method, String line) {
    return new Element(new Location(usualFile(method.className()), Integer.parseInt(line)), method);
  }
}
