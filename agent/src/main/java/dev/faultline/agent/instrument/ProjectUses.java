package dev.faultline.agent.instrument;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The packages that the project's own classes name, read from its class directories. */
final class ProjectUses {
  /** Any other directory counts as production code, which only has more libraries traced. */
  private static final Pattern TESTS =
      Pattern.compile("(?i)tests?([-_]?(classes|bin|fixtures))?|.*[a-z](?-i:Test)");

  /** No package is nested so deeply, so a directory that is must be a loop of links. */
  private static final int MAX_DEPTH = 32;

  private final Set<File> read = new HashSet<>();
  private final Set<String> productionClasses = new HashSet<>();
  private final Set<String> byProduction = new HashSet<>();
  private final Set<String> byTests = new HashSet<>();
  private final Set<String> domains = new HashSet<>();

  /** Judges a directory by the last name in its path or URL. */
  static boolean holdsTests(String directory) {
    return TESTS.matcher(new File(directory).getName()).matches();
  }

  /** Does nothing for a directory that was read before. */
  void read(File directory) throws IOException {
    if (read.add(directory.getAbsoluteFile())) {
      read(directory, "", !holdsTests(directory.getPath()), MAX_DEPTH);
    }
  }

  private void read(File directory, String prefix, boolean production, int depth)
      throws IOException {
    String[] names = depth == 0 ? null : directory.list();
    for (String name : names == null ? new String[0] : names) {
      File file = new File(directory, name);
      if (name.endsWith(".class")) {
        add(prefix + name.substring(0, name.lastIndexOf('.')), bytesOf(file), production);
      } else if (name.indexOf('.') < 0) {
        read(file, prefix + name + "/", production, depth - 1);
      }
    }
  }

  /** Without a channel, which an interrupt in the tested code would close. */
  private static byte[] bytesOf(File file) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
      byte[] bytes = new byte[Math.toIntExact(in.length())];
      in.readFully(bytes);
      return bytes;
    }
  }

  private void add(String name, byte[] bytes, boolean production) {
    domains.add(domainOf(name));
    if (production) {
      productionClasses.add(name);
    }
    for (String used : ConstantPool.classes(bytes)) {
      (production ? byProduction : byTests).add(packageOf(used));
    }
  }

  static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('/') + 1);
  }

  /** The first two parts of a package, such as {@code com/acme/}. */
  private static String domainOf(String className) {
    int second = className.indexOf('/', className.indexOf('/') + 1);
    return second < 0 ? packageOf(className) : className.substring(0, second + 1);
  }

  /** False if the production code lies in no directory, so that nothing is known of its uses. */
  boolean areKnown() {
    return !productionClasses.isEmpty();
  }

  boolean isProduction(String className) {
    return productionClasses.contains(className);
  }

  /** A class in the project's own domain may be of a module that comes from a repository. */
  boolean sharesDomain(String className) {
    return domains.contains(domainOf(className));
  }

  boolean productionNames(Set<String> packages) {
    return !Collections.disjoint(byProduction, packages);
  }

  boolean testsName(Set<String> packages) {
    return !Collections.disjoint(byTests, packages);
  }
}
