package dev.faultline.engine.analysis;

import dev.faultline.engine.process.Seal;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceListener;
import dev.faultline.trace.TraceReader;
import dev.faultline.trace.TracedClass;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds the project's classes from where the traced ones came from. Jars count as libraries. */
final class GuessedLayout implements TraceListener {
  private static final Pattern TESTS =
      Pattern.compile("(?i)tests?([-_]?(classes|bin))?|.*[a-z](?-i:Test)");

  private final Set<String> locations = new LinkedHashSet<>();

  private final Map<Path, Map<String, byte[]>> missing = new HashMap<>();

  private GuessedLayout() {}

  static GuessedLayout of(Path traces) throws IOException {
    GuessedLayout guess = new GuessedLayout();
    for (String jvm : TraceReader.jvms(traces)) {
      try (TraceReader reader =
          new TraceReader(traces, jvm, false, guess).withKey(Seal.traceKey())) {
        reader.poll();
      }
    }
    return guess;
  }

  /** The traced classes of each directory that is gone, as on another machine. */
  Map<Path, Map<String, byte[]>> missingDirectories() {
    return missing;
  }

  Subject complete(Subject given) {
    List<Path> classes = new ArrayList<>();
    List<Path> tests = new ArrayList<>(given.testClasses());
    for (String location : locations) {
      Path root = location.startsWith("file:") ? pathOf(location) : null;
      if (root != null
          && (Files.isDirectory(root) || missing.containsKey(root))
          && root.getFileName() != null
          && !given.testClasses().contains(root)) {
        // Any other directory may hold both, which the class files then tell apart.
        tests.add(root);
        if (!TESTS.matcher(root.getFileName().toString()).matches()) {
          classes.add(root);
        }
      }
    }
    return new Subject(classes, tests, given.sources(), given.projectDir());
  }

  private static Path pathOf(String location) {
    try {
      return Path.of(URI.create(location)).normalize();
    } catch (IllegalArgumentException e) {
      // Old class loaders leave spaces unescaped.
      return Path.of(location.substring("file:".length())).normalize();
    }
  }

  @Override
  public void tracedClass(TracedClass traced) {
    locations.add(traced.location);
    if (traced.location.startsWith("file:") && traced.location.endsWith("/")) {
      Path root = pathOf(traced.location);
      if (!Files.isDirectory(root)) {
        missing
            .computeIfAbsent(root, key -> new TreeMap<>())
            .put(traced.name + ".class", traced.bytes);
      }
    }
  }

  @Override
  public void type(int id, List<String> classes, List<String> interfaces) {}

  @Override
  public void span(RecordedSpan span) {}

  @Override
  public void warning(String message) {}
}
