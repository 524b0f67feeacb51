package dev.faultline.report.terminal;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The text of a line, and a {@code path:line} that an editor can open. */
public final class SourceLines {
  private final Map<String, SourceFile> sources;
  private final List<Path> roots = new ArrayList<>();
  private final Map<String, List<String>> lines = new HashMap<>();
  private final Map<String, String> paths = new HashMap<>();

  /**
   * A result holds paths relative to its project, but not where the project is. They are looked for
   * in and above each hint, such as the project's or the result's directory. One that is not found
   * stays as it is stored.
   */
  public SourceLines(Result result, Path... hints) {
    sources = result.sources();
    for (Path hint : hints) {
      for (Path root = hint.toAbsolutePath().normalize(); root != null; root = root.getParent()) {
        roots.add(root);
      }
    }
  }

  /** Whether the result has the line's file, as it has those of the user's code. */
  boolean has(Location location) {
    return sources.containsKey(location.file());
  }

  /** The roots of the Git work trees in which the hints lie. */
  public List<Path> workTrees() {
    return roots.stream().filter(root -> Files.exists(root.resolve(".git"))).distinct().toList();
  }

  /** Without its indentation; empty if the source is missing. */
  public String text(Location location) {
    return line(location).strip();
  }

  /** The width of a line's indentation, in which a tab counts as four. */
  public int indent(Location location) {
    String line = line(location).replace("\t", "    ");
    return line.length() - line.stripLeading().length();
  }

  private String line(Location location) {
    SourceFile source = sources.get(location.file());
    if (source == null) {
      return "";
    }
    List<String> all =
        lines.computeIfAbsent(location.file(), file -> source.text().lines().toList());
    int index = location.line() - 1;
    return index >= 0 && index < all.size() ? all.get(index) : "";
  }

  public String link(Location location) {
    return path(location.file()) + ":" + location.line();
  }

  /** Where the file with this package path lies; the package path itself if nothing says. */
  public String path(String file) {
    SourceFile source = sources.get(file);
    return source == null
        ? Location.packagePath(file)
        : paths.computeIfAbsent(file, first -> locate(source));
  }

  private String locate(SourceFile source) {
    String stored = source.path();
    Path here = Path.of("").toAbsolutePath();
    try {
      return roots.stream()
          .flatMap(root -> Stream.of(root.resolve(stored), root.resolve(source.workTreePath())))
          .map(Path::normalize)
          .filter(Files::isRegularFile)
          .findFirst()
          .map(file -> (file.startsWith(here) ? here.relativize(file) : file).toString())
          .orElse(stored);
    } catch (InvalidPathException notOnThisSystem) {
      return stored;
    }
  }
}
