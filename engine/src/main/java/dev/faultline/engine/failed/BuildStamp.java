package dev.faultline.engine.failed;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.ProjectTree;
import dev.faultline.spectra.store.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Tells whether a build would do just what it did last time, so that its test JVMs can be started
 * without it. Any file of the project counts, since a build may read any.
 */
public final class BuildStamp {
  private static final String FILE_NAME = "build.stamp";

  private final Path root;
  private final Path file;
  private final String inputs;

  /**
   * Takes the stamp. That must happen before the build starts, so that a later edit is noticed.
   *
   * @param options all else that decides how the build runs
   */
  public BuildStamp(Path project, ProjectTree tree, Path out, List<?> options) throws IOException {
    root = outermost(project.toRealPath());
    file = out.resolve(FILE_NAME);
    ProjectTree whole = root.equals(project.toRealPath()) ? tree : ProjectTree.of(root, out);
    inputs = digest(List.of(project, options, whole.inputs()));
  }

  /** A module's build reads its parents' files, and Gradle's builds its siblings. */
  private static Path outermost(Path project) {
    Path found = project;
    for (Path above = project.getParent(); above != null; above = above.getParent()) {
      if (Stream.of("pom.xml", "settings.gradle", "settings.gradle.kts")
          .map(above::resolve)
          .anyMatch(Files::exists)) {
        found = above;
      }
    }
    return found;
  }

  /** Whether the stored forks are those of such a build, and its output is still there. */
  public boolean holdsFor(List<Fork> forks) {
    try {
      return Files.readString(file).equals(text(forks)) && sourcesAreInside(forks);
    } catch (IOException | UncheckedIOException unknown) {
      return false;
    }
  }

  private boolean sourcesAreInside(List<Fork> forks) throws IOException {
    for (Path sources : forks.stream().flatMap(fork -> fork.layout().sources().stream()).toList()) {
      if (Files.exists(sources) && !sources.toRealPath().startsWith(root)) {
        return false;
      }
    }
    return true;
  }

  /** To be called before other forks are stored. */
  public static void deleteIn(Path out) {
    out.resolve(FILE_NAME).toFile().delete();
  }

  public void store(List<Fork> forks) {
    try {
      AtomicFile.write(file, out -> out.write(text(forks).getBytes(StandardCharsets.UTF_8)));
    } catch (IOException | UncheckedIOException e) {
      // Without a stamp, the next run goes through the build.
    }
  }

  /** The output is known by its sizes alone, since a build may write the same files again. */
  private String text(List<Fork> forks) throws IOException {
    Map<Path, Long> sizes = new TreeMap<>();
    for (Path entry :
        forks.stream()
            .flatMap(fork -> Stream.concat(fork.testClasses().stream(), fork.classPath().stream()))
            .distinct()
            .toList()) {
      try (Stream<Path> files = Files.walk(entry)) {
        files.filter(Files::isRegularFile).forEach(each -> sizes.put(each, each.toFile().length()));
      }
    }
    return inputs + " " + digest(sizes) + "\n";
  }

  private static String digest(Object value) {
    return UUID.nameUUIDFromBytes(value.toString().getBytes(StandardCharsets.UTF_8)).toString();
  }
}
