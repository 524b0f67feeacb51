package dev.faultline.engine.analysis;

import com.google.common.base.Suppliers;
import dev.faultline.slicer.program.Origins;
import dev.faultline.spectra.importer.TextFile;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds source files in directories and jars, whether or not their folder mirrors their package.
 */
final class SourceFolders {
  private static final Pattern SOURCE = Pattern.compile(".*\\.(java|kt|kts|groovy|scala|aj|clj)");
  private static final Pattern PACKAGE =
      Pattern.compile(
          "(?:^|\\*/)[ \\t]*package\\s+([\\p{javaJavaIdentifierPart}.`]+)", Pattern.MULTILINE);

  /** A folder such as {@code java11}, or the last of {@code META-INF/versions/11}. */
  private static final Pattern RELEASE = Pattern.compile("\\D*(9|[1-9]\\d)");

  /**
   * A file that may be the source of a class.
   *
   * @param name its path in the directory or jar that is its root
   */
  record Candidate(Path root, String name, Supplier<String> content) {
    String text() {
      return content.get();
    }

    Path place() {
      return root.resolve(name);
    }

    /** What stands before the package path, or else before the file's name. */
    String folder(String packagePath) {
      String place = WorkTree.slashed(place());
      return place.substring(
          0,
          place.endsWith("/" + packagePath)
              ? place.length() - packagePath.length() - 1
              : place.lastIndexOf('/'));
    }
  }

  private final Map<String, List<Candidate>> byFileName = new HashMap<>();
  private final Set<String> allFileNames = new HashSet<>();

  /** Finds the files whose name is that of one of these package paths. */
  SourceFolders(List<Path> roots, Collection<String> packagePaths) throws IOException {
    Set<String> names =
        packagePaths.stream().map(SourceFolders::fileName).collect(Collectors.toSet());
    Set<Path> seen = new HashSet<>();
    for (Path root : roots) {
      Path absolute = root.toAbsolutePath().normalize();
      Predicate<String> wanted =
          name -> {
            allFileNames.add(fileName(name));
            return names.contains(fileName(name)) && seen.add(absolute.resolve(name));
          };
      Roots.open(absolute, wanted)
          .forEach(
              (name, bytes) ->
                  byFileName
                      .computeIfAbsent(fileName(name), key -> new ArrayList<>())
                      .add(
                          new Candidate(
                              absolute,
                              name,
                              Suppliers.memoize(() -> TextFile.decode(bytes.get())))));
    }
  }

  /** Whether the roots have a file of that name, read or not. */
  boolean hasFileNamedLike(String packagePath) {
    return allFileNames.contains(fileName(packagePath));
  }

  /**
   * The file with this package path. Of several, the one that lies closest to the classes, and is
   * for their Java release and source set.
   *
   * @param origin as {@link ClassCode#origin}
   */
  Optional<Candidate> find(String packagePath, String origin) {
    Comparator<Candidate> likeliest =
        Comparator.<Candidate>comparingInt(
                each -> -Origins.closeness(each.folder(packagePath), origin))
            .thenComparing(each -> !sharesRelease(each.folder(packagePath), origin))
            .thenComparing(each -> !sharesSourceSet(each, origin))
            .thenComparing(each -> !each.name().equals(packagePath));
    return byFileName.getOrDefault(fileName(packagePath), List.of()).stream()
        .filter(each -> each.name().equals(packagePath) || declares(each, packagePath))
        .min(likeliest);
  }

  private static boolean declares(Candidate candidate, String packagePath) {
    Matcher found = PACKAGE.matcher(candidate.text());
    String folder = found.find() ? found.group(1).replace("`", "").replace('.', '/') + "/" : "";
    return SOURCE.matcher(candidate.name()).matches()
        && packagePath.equals(folder + fileName(packagePath));
  }

  /** Gradle's {@code classes/java/NAME} and Maven's {@code test-classes} name their source set. */
  private static boolean sharesSourceSet(Candidate candidate, String origin) {
    String name = fileName(origin).replaceAll("^classes$", "main").replace("-classes", "");
    return WorkTree.slashed(candidate.place()).contains("/src/" + name + "/");
  }

  private static boolean sharesRelease(String folder, String origin) {
    return release(folder).equals(release(origin));
  }

  private static String release(String folder) {
    Matcher number = RELEASE.matcher(fileName(folder.replaceFirst("/(java|kotlin)$", "")));
    return number.matches() ? number.group(1) : "";
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
