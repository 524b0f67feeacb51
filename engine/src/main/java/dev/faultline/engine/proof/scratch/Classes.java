package dev.faultline.engine.proof.scratch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The project's classes as they were built, each with its source in the work tree. */
final class Classes {
  private final List<ClassFile> all = new ArrayList<>();
  private final Map<ClassFile, String> sources = new HashMap<>();
  private final Map<String, List<ClassFile>> bySource = new HashMap<>();

  /** For each root of sources, such as {@code app/src/main/java/}, where its classes go. */
  private final Map<String, Path> outputs = new HashMap<>();

  /**
   * Reads the classes.
   *
   * @param roots the source roots that the build or the user named, as paths in the work tree
   */
  Classes(List<Output> built, List<String> files, List<String> roots) throws IOException {
    Map<String, List<String>> byName =
        files.stream().collect(Collectors.groupingBy(Classes::fileName));
    for (Output output : built) {
      for (ClassFile type : read(output.copy())) {
        all.add(type);
        List<String> named = byName.getOrDefault(fileName(type.source()), List.of());
        named.stream()
            .filter(path -> ("/" + path).endsWith("/" + type.source()))
            .max(
                Comparator.<String, Boolean>comparing(
                        path -> roots.contains(rootOf(path, type.source())))
                    .thenComparing(path -> sharedFolders(path, output.path()))
                    .thenComparing(path -> -path.length()))
            // A file need not lie in the folder of its package.
            .or(
                () ->
                    named.stream()
                        .filter(path -> named.size() == 1)
                        .filter(path -> roots.stream().anyMatch(path::startsWith))
                        .findFirst())
            .ifPresent(path -> add(type, path));
      }
    }
  }

  private void add(ClassFile type, String path) {
    sources.put(type, path);
    bySource.computeIfAbsent(path, first -> new ArrayList<>()).add(type);
    outputs.putIfAbsent(rootOf(path, type.source()), type.output);
  }

  private static String rootOf(String path, String packagePath) {
    String end = path.endsWith(packagePath) ? packagePath : fileName(path);
    return path.substring(0, path.length() - end.length());
  }

  static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** How many leading folders they have in common, which tells modules apart. */
  static int sharedFolders(String path, String other) {
    int first = Arrays.mismatch(path.split("/"), other.split("/"));
    return first < 0 ? Integer.MAX_VALUE : first;
  }

  /** The classes that a class loader would find in a directory. */
  static List<ClassFile> read(Path output) throws IOException {
    List<ClassFile> found = new ArrayList<>();
    try (Stream<Path> walk = Files.walk(output)) {
      for (Path file : walk.filter(each -> each.toString().endsWith(".class")).sorted().toList()) {
        try {
          ClassFile type = new ClassFile(output, Files.readString(file, ISO_8859_1));
          if (WorkTree.slashed(output.relativize(file)).equals(type.name + ".class")) {
            found.add(type);
          }
        } catch (IOException | RuntimeException noClass) {
          // A resource may have any name.
        }
      }
    }
    return found;
  }

  List<ClassFile> all() {
    return all;
  }

  Collection<String> sources() {
    return bySource.keySet();
  }

  /** Empty if the build generated it. */
  Optional<String> sourceOf(ClassFile type) {
    return Optional.ofNullable(sources.get(type));
  }

  List<ClassFile> of(String source) {
    return bySource.getOrDefault(source, List.of());
  }

  /** Where the classes of a source go, even of one that is not there today. */
  Optional<Path> outputOf(String source) {
    return of(source).stream()
        .map(type -> type.output)
        .findFirst()
        .or(() -> rootAround(source).map(outputs::get));
  }

  /** The path of a file from the root of sources in which it lies. */
  Optional<String> inSourceRoot(String path) {
    return rootAround(path).map(root -> path.substring(root.length()));
  }

  private Optional<String> rootAround(String path) {
    return outputs.keySet().stream()
        .filter(path::startsWith)
        .max(Comparator.comparing(String::length));
  }
}
