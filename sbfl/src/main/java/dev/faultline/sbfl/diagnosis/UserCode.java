package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;

/**
 * Tells production code, test code and libraries apart. A result may lack its sources, so any
 * package that holds a test or an element is the user's too.
 */
final class UserCode {
  private static final Properties LIBRARIES = libraries();

  private final Set<String> production = new HashSet<>();
  private final Set<String> packages = new HashSet<>();

  UserCode(Result result) {
    result.elements().forEach(element -> production.add(element.file()));
    production.forEach(file -> packages.add(packageOf(file)));
    result.sources().keySet().forEach(file -> packages.add(packageOf(file)));
    result.rows().forEach(row -> packages.add(packageOf(stem(row))));
  }

  boolean isProduction(Location line) {
    return production.contains(line.file());
  }

  boolean isLibrary(Location line) {
    return !packages.contains(packageOf(line.file()));
  }

  boolean isTest(Location line) {
    return !isProduction(line) && !isLibrary(line);
  }

  /** The name of a library's line, by the longest prefix in the table; else its package. */
  static String libraryOf(Location line) {
    String name = packageOf(line.file()).replace('/', '.');
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      String known = LIBRARIES.getProperty(name.substring(0, end));
      if (known != null) {
        return known;
      }
    }
    return name.isEmpty() ? line.file() : name;
  }

  /** The package path of a test's file, without the extension. */
  static String stem(Row test) {
    return test.id().split("[#$\\[]", 2)[0].replace('.', '/');
  }

  static String stem(Location line) {
    return line.packagePath().replaceFirst("\\.\\w+$", "");
  }

  private static String packageOf(String file) {
    String path = Location.packagePath(file);
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  private static Properties libraries() {
    Properties names = new Properties();
    try (InputStream in = UserCode.class.getResourceAsStream("libraries.properties")) {
      names.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return names;
  }
}
