package dev.faultline.engine.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Where a build keeps its classes and sources. The directories need not exist yet. */
public record Layout(List<Path> classes, List<Path> testClasses, List<Path> sources) {
  public static final Layout UNKNOWN = new Layout(List.of(), List.of(), List.of());

  private static final int SEARCH_DEPTH = 5;
  private static final Set<String> NO_SOURCES = Set.of("node_modules", "target", "build");

  /** Reads what the Maven extension or the Gradle script wrote: a kind and a path on each line. */
  static Layout read(Path file) {
    try {
      List<String> lines = Files.readAllLines(file);
      return new Layout(
          paths(lines, "classes "), paths(lines, "test-classes "), paths(lines, "sources "));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> paths(List<String> lines, String kind) {
    return lines.stream()
        .filter(line -> line.startsWith(kind))
        .map(line -> Path.of(line.substring(kind.length())))
        .distinct()
        .toList();
  }

  /** Fills each list that is empty from another layout. */
  public Layout orElse(Layout other) {
    return new Layout(
        classes.isEmpty() ? other.classes : classes,
        testClasses.isEmpty() ? other.testClasses : testClasses,
        sources.isEmpty() ? other.sources : sources);
  }

  /** If no sources are known, takes the directories where they usually are. */
  public Layout orSourcesIn(Path project) throws IOException {
    if (!sources.isEmpty()) {
      return this;
    }
    List<Path> roots = new ArrayList<>();
    Files.walkFileTree(
        project,
        Set.of(),
        SEARCH_DEPTH,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            String name = directory.equals(project) ? "" : directory.getFileName().toString();
            if (name.equals("src")) {
              Stream.of("main/java", "test/java", "main", "test", "java", "")
                  .map(directory::resolve)
                  .forEach(roots::add);
            }
            return name.equals("src") || name.startsWith(".") || NO_SOURCES.contains(name)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    Stream.of("main", "test", "source", "tests").map(project::resolve).forEach(roots::add);
    return new Layout(classes, testClasses, roots.stream().filter(Files::isDirectory).toList());
  }
}
