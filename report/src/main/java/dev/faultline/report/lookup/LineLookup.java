package dev.faultline.report.lookup;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the line that a user names: by package path, by another path, by class or by stack frame.
 */
public final class LineLookup {
  /** Editors and compilers may add a column. */
  private static final Pattern FILE_AND_LINE = Pattern.compile("(.+?):(\\d{1,9})(?::\\d*)?");

  /** Its groups are the package, the file and the line. A log may add a module and a jar. */
  private static final Pattern STACK_FRAME =
      Pattern.compile(
          "(?:at\\s+)?(?:[^\\s(]*/)?((?:[^\\s./(]+\\.)*)[^\\s./(]+\\.[^./(]+\\(([^():]+):(\\d{1,9})\\).*");

  private LineLookup() {}

  public static boolean namesLine(String text) {
    return FILE_AND_LINE.matcher(text).matches() || STACK_FRAME.matcher(text).matches();
  }

  public static Location find(Result result, String text) {
    Matcher frame = STACK_FRAME.matcher(text.strip());
    if (frame.matches()) {
      String file = frame.group(1).replace('.', '/') + frame.group(2);
      return new Location(file(result, file), Integer.parseInt(frame.group(3)));
    }
    Matcher parts = FILE_AND_LINE.matcher(text.strip());
    if (!parts.matches()) {
      throw new InputException(
          "'" + text + "' names no line. Write FILE:LINE, as in shapes/Circle.java:10.");
    }
    return new Location(file(result, parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  private static String file(Result result, String name) {
    SortedSet<String> files = new TreeSet<>(result.sources().keySet());
    result.elements().forEach(element -> files.add(element.file()));
    String path = "/" + name.replace('\\', '/').replaceFirst("^\\./", "");
    if (files.contains(path.substring(1))) {
      return path.substring(1);
    }
    List<String> found =
        files.stream().filter(file -> ("/" + storedPath(result, file)).endsWith(path)).toList();
    if (found.isEmpty()) {
      found =
          files.stream()
              .filter(file -> path.endsWith("/" + file))
              .max(Comparator.comparingInt(String::length))
              .stream()
              .toList();
    }
    return Choice.only(found.isEmpty() ? filesOfClass(result, name) : found, "file", name)
        .orElseThrow(
            () ->
                new InputException(
                    "this result has no file " + name + ". 'faultline rank' lists its lines."));
  }

  private static String storedPath(Result result, String file) {
    SourceFile source = result.sources().get(file);
    return source == null || !source.path().endsWith(file) ? file : source.path();
  }

  private static List<String> filesOfClass(Result result, String name) {
    return result.elements().stream()
        .filter(element -> ("." + element.method().className()).endsWith("." + name))
        .map(Element::file)
        .distinct()
        .toList();
  }
}
