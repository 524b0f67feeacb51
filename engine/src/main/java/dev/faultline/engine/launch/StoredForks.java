package dev.faultline.engine.launch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.store.AtomicFile;
import dev.faultline.spectra.store.ResultFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How to start a run's tests again, kept beside its result for later commands. What may be a secret
 * is left out, and only named: see {@link Withheld}.
 *
 * @param forks with this process's environment, and the caller's own flags last
 * @param missing what was withheld and the caller did not give again, in words such as "the system
 *     property db.url". Unless this is empty, the tests may not run as they did
 */
public record StoredForks(List<Fork> forks, List<String> missing) {
  public static final String FILE_NAME = "forks.properties";

  private static final String VERSION = "1";

  /** Replaces what the output directory holds of an earlier run. */
  public static void write(List<Fork> forks, Path project, Path out) {
    Properties stored = new Properties();
    stored.setProperty("version", VERSION);
    Withheld withheld = new Withheld(project);
    Map<String, String> holders = new HashMap<>();
    for (int i = 0; i < forks.size(); i++) {
      for (Map.Entry<String, List<?>> part : parts(forks.get(i), withheld).entrySet()) {
        String key = i + "." + part.getKey();
        String lines =
            part.getValue().stream().map(item -> item + "\n").collect(Collectors.joining());
        // A build may start a JVM for each class, and they have nearly everything in common.
        String holder = lines.isEmpty() ? null : holders.putIfAbsent(lines, key);
        stored.setProperty(holder == null ? key : key + ".as", holder == null ? lines : holder);
      }
    }
    Path file = out.resolve(FILE_NAME);
    try {
      ResultFolder.create(out);
      AtomicFile.write(file, stream -> stored.store(stream, null));
    } catch (IOException e) {
      // The result matters more, and without this file a later command goes through the build.
      file.toFile().delete();
    }
  }

  private static Map<String, List<?>> parts(Fork fork, Withheld withheld) {
    TestJvm jvm = fork.jvm();
    Withheld.Split split = withheld.split(fork);
    return Map.ofEntries(
        Map.entry("home", Stream.ofNullable(jvm.javaHome()).map(Path::toAbsolutePath).toList()),
        Map.entry("directory", List.of(jvm.directory())),
        Map.entry("flags", split.flags()),
        Map.entry("properties", split.properties()),
        Map.entry("withheld", split.withheld()),
        Map.entry("tests", fork.testClasses()),
        Map.entry("classpath", fork.classPath()),
        Map.entry("layout.classes", fork.layout().classes()),
        Map.entry("layout.tests", fork.layout().testClasses()),
        Map.entry("layout.sources", fork.layout().sources()),
        Map.entry("classes", List.copyOf(fork.classes())),
        Map.entry("failed", fork.failed()));
  }

  /**
   * Reads an output directory's forks. There are none if the file is missing or damaged, or names a
   * JDK or a directory that is gone.
   *
   * @param given the caller's own options, which overrule the stored ones
   */
  public static Optional<StoredForks> read(Path out, TestJvm given) {
    Properties stored = new Properties();
    try (InputStream in = Files.newInputStream(out.resolve(FILE_NAME))) {
      stored.load(in);
      List<Fork> forks = new ArrayList<>();
      Set<String> missing = new LinkedHashSet<>();
      for (int i = 0;
          stored.containsKey(i + ".failed") || stored.containsKey(i + ".failed.as");
          i++) {
        Part part = new Part(stored, i);
        forks.add(fork(part, given));
        missing.addAll(part.lines("withheld"));
      }
      given.arguments().stream().map(Withheld::nameOf).forEach(missing::remove);
      return forks.isEmpty() || !VERSION.equals(stored.getProperty("version"))
          ? Optional.empty()
          : Optional.of(new StoredForks(forks, List.copyOf(missing)));
    } catch (IOException | InputException | IllegalArgumentException unusable) {
      return Optional.empty();
    }
  }

  private static Fork fork(Part part, TestJvm given) {
    Map<String, String> properties = new HashMap<>();
    for (String property : part.lines("properties")) {
      int equals = property.indexOf('=');
      if (equals > 0
          && given.arguments().stream()
              .noneMatch(flag -> flag.startsWith("-D" + property.substring(0, equals + 1)))) {
        properties.put(property.substring(0, equals), property.substring(equals + 1));
      }
    }
    return new Fork(
        part.paths("tests"),
        part.paths("classpath"),
        new TestJvm(
            Stream.concat(Stream.ofNullable(given.javaHome()), part.paths("home").stream())
                .findFirst()
                .orElse(null),
            Stream.concat(part.lines("flags").stream(), given.arguments().stream()).toList(),
            Objects.requireNonNullElse(
                given.workdir(), Path.of(String.join("", part.lines("directory")))),
            given.timeout(),
            /* environment= */ null,
            properties),
        new Layout(
            part.paths("layout.classes"), part.paths("layout.tests"), part.paths("layout.sources")),
        new LinkedHashSet<>(part.lines("classes")),
        part.lines("failed"));
  }

  /** The entries of one fork. */
  private record Part(Properties stored, int index) {
    List<String> lines(String name) {
      String key = index + "." + name;
      String lines = stored.getProperty(stored.getProperty(key + ".as", key));
      if (lines == null) {
        throw new IllegalArgumentException(key + " is missing");
      }
      return lines.lines().toList();
    }

    List<Path> paths(String name) {
      return lines(name).stream().map(Path::of).toList();
    }
  }
}
