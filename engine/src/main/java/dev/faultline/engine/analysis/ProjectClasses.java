package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Role;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Loads the project's class files, and loads them again when a build has added some. */
final class ProjectClasses {
  private static final Pattern RELEASE = Pattern.compile("(META-INF/versions/\\d+)/");

  private final List<Path> production;
  private final List<Path> tests;
  private final boolean oneClassPath;
  private final Map<String, Path> firstRoots = new HashMap<>();
  private final Lines lines;
  private final Set<String> warnings;
  private final Map<String, ClassCode> classes = new LinkedHashMap<>();
  private final Map<Path, Integer> fileCounts = new HashMap<>();

  /** The files as they were when they were first read. */
  private final Map<Path, Roots.Stamp> stamps = new HashMap<>();

  ProjectClasses(Subject subject, Lines lines, Set<String> warnings) {
    this.production = normalize(subject.classes());
    this.tests = normalize(subject.testClasses());
    this.oneClassPath = subject.oneClassPath();
    this.lines = lines;
    this.warnings = warnings;
  }

  private static List<Path> normalize(List<Path> roots) {
    return roots.stream().map(root -> root.toAbsolutePath().normalize()).toList();
  }

  /** Takes the classes of a directory that no longer exists from those that the trace holds. */
  void loadFromTrace(Path root, Map<String, byte[]> traced) {
    load(root.toAbsolutePath(), traced);
    warnings.add(root + " is gone, so only the classes that the tests loaded from it are known.");
  }

  /** Tells whether anything is new. */
  boolean refresh() throws IOException {
    boolean changed = false;
    for (Path root : roots()) {
      Map<Path, Roots.Stamp> found = Roots.stamps(root);
      found.forEach(stamps::putIfAbsent);
      if (!Objects.equals(fileCounts.put(root, found.size()), found.size())) {
        load(root, Roots.read(root, ProjectClasses::isClass));
        changed = true;
      }
    }
    return changed;
  }

  /** Whether loading the classes again would give the same. */
  boolean areCurrent() throws IOException {
    Map<Path, Roots.Stamp> now = new HashMap<>();
    for (Path root : roots()) {
      now.putAll(Roots.stamps(root));
    }
    return now.equals(stamps);
  }

  private List<Path> roots() {
    return Stream.concat(production.stream(), tests.stream()).distinct().toList();
  }

  private void load(Path root, Map<String, byte[]> files) {
    Role role = production.contains(root) ? Role.PRODUCTION : Role.TEST;
    List<ClassCode> loaded = new ArrayList<>();
    // The base versions first, which then stand for a name until a JVM says otherwise.
    Map<String, byte[]> ordered =
        new TreeMap<>(
            Comparator.comparing((String name) -> name.startsWith("META-INF/"))
                .thenComparing(name -> name));
    ordered.putAll(files);
    ordered.forEach(
        (name, bytes) -> {
          try {
            ClassCode code = new ClassCode(bytes, role, origin(root, name), lines);
            if (role == Role.PRODUCTION) {
              // The result needs all of it, and damage may lie past the header.
              code.node();
            }
            loaded.add(code);
          } catch (RuntimeException e) {
            warnings.add(name + " is damaged or newer than Faultline knows; it is not ranked.");
          }
        });
    if (oneClassPath && role == Role.PRODUCTION) {
      loaded.removeIf(each -> !firstRoots.computeIfAbsent(each.name, name -> root).equals(root));
    }
    boolean mixed = role == Role.PRODUCTION && tests.contains(root);
    Set<String> testCode = mixed ? TestCode.among(loaded) : Set.of();
    for (ClassCode each : loaded) {
      classes.putIfAbsent(
          key(each),
          testCode.contains(each.name)
              ? new ClassCode(each.bytes(), Role.TEST, each.origin, lines)
              : each);
    }
  }

  /** Unique among the project's classes. */
  static String key(ClassCode type) {
    return type.name + " " + type.origin;
  }

  private static String origin(Path root, String file) {
    Matcher release = RELEASE.matcher(file);
    return WorkTree.slashed(root) + (release.lookingAt() ? "/" + release.group(1) : "");
  }

  private static boolean isClass(String name) {
    return name.endsWith(".class")
        && (!name.startsWith("META-INF/") || RELEASE.matcher(name).lookingAt())
        && !name.endsWith("-info.class");
  }

  CodeBase codeBase() {
    return new CodeBase(classes.values(), lines);
  }

  Collection<ClassCode> all() {
    return classes.values();
  }

  List<ClassCode> production() {
    return classes.values().stream().filter(each -> each.role == Role.PRODUCTION).toList();
  }
}
