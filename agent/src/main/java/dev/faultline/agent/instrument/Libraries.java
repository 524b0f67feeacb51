package dev.faultline.agent.instrument;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Decides for each jar, when its first class loads, whether tracing it pays. It does where the
 * project's values pass through the jar's code. It does not for two kinds of jar:
 *
 * <ul>
 *   <li>A part of a framework: untraced code is the first to need it, and the project never names
 *       it. The model of the call into the framework stands for this code too.
 *   <li>A tool of the tests: it is large, and production code neither names it nor is running.
 * </ul>
 *
 * <p>The answer holds for the whole jar, since traced code would not see what untraced code writes
 * to the fields that they share.
 */
final class Libraries {
  private static final long LARGE_BYTES = 2 << 20;

  /** A top-level class that is named like a test. */
  private static final Pattern TEST_CLASS = Pattern.compile("[^$]*(Tests?|IT)\\.class");

  private static final String[] CLASS_PATHS = {
    "java.class.path", "surefire.test.class.path", "jdk.module.path"
  };

  private final ProjectUses uses = new ProjectUses();
  private final Map<String, Boolean> tracedByLocation = new HashMap<>();
  private final Set<String> tracedPackages = new HashSet<>();
  private final Set<String> untracedPackages = new HashSet<>();

  /** Whether a class will be traced wherever it lies, since others of its package are. */
  synchronized boolean surelyPays(String name) {
    String inPackage = ProjectUses.packageOf(name);
    return tracedPackages.contains(inPackage) && !untracedPackages.contains(inPackage);
  }

  synchronized boolean pays(String name, String location, Frameworks frameworks) {
    Boolean traced = tracedByLocation.get(location);
    if (traced == null) {
      traced =
          frameworks.isBuilt(location)
              || !location.matches("file:.*\\.jar")
              || paysFor(name, location);
      tracedByLocation.put(location, traced);
    }
    if (traced) {
      tracedPackages.add(ProjectUses.packageOf(name));
    }
    return traced;
  }

  private boolean paysFor(String first, String location) {
    try {
      File jar = new File(URI.create(location));
      List<String> callers = callers();
      boolean ofFramework = !callers.isEmpty() && isUntraced(callers.get(0));
      if (!ofFramework && jar.length() < LARGE_BYTES) {
        return true;
      }
      readProject();
      Set<String> packages = new HashSet<>();
      boolean holdsTests = list(jar, packages);
      boolean needed =
          ofFramework
              ? uses.testsName(packages) && jar.length() < LARGE_BYTES
              : runsProduction(callers);
      if (needed
          || holdsTests
          || !uses.areKnown()
          || uses.productionNames(packages)
          || uses.sharesDomain(first)
          || !Collections.disjoint(packages, tracedPackages)) {
        return true;
      }
      untracedPackages.addAll(packages);
      return false;
    } catch (IOException | RuntimeException unreadable) {
      return true;
    }
  }

  /** The classes on the stack, innermost first, without the JDK's, the agent's and the loaders'. */
  private static List<String> callers() {
    List<String> callers = new ArrayList<>();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      String name = frame.getClassName().replace('.', '/');
      if (!ClassFilter.isNeverTraced(name) && !name.endsWith("ClassLoader")) {
        callers.add(name);
      }
    }
    return callers;
  }

  private boolean isUntraced(String name) {
    String inPackage = ProjectUses.packageOf(name);
    return !tracedPackages.contains(inPackage)
        && (Frameworks.mayHold(name) || untracedPackages.contains(inPackage));
  }

  private boolean runsProduction(List<String> callers) {
    for (String caller : callers) {
      if (uses.isProduction(caller)) {
        return true;
      }
    }
    return false;
  }

  /** Build tools set the class path's property only once their JVM runs, so it is asked anew. */
  private void readProject() throws IOException {
    for (String property : CLASS_PATHS) {
      for (String entry : System.getProperty(property, "").split(File.pathSeparator, -1)) {
        // The working directory is often on a class path, and may hold anything.
        if (!entry.isEmpty() && !entry.equals(".") && new File(entry).isDirectory()) {
          uses.read(new File(entry));
        }
      }
    }
  }

  /** Collects a jar's packages, and tells whether it has tests, whose assertions must be traced. */
  private static boolean list(File jar, Set<String> packages) throws IOException {
    boolean holdsTests = false;
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class") && !name.endsWith("module-info.class")) {
          packages.add(ProjectUses.packageOf(name));
          holdsTests |= TEST_CLASS.matcher(name).matches();
        }
      }
    }
    return holdsTests;
  }
}
