package dev.faultline.spectra.importer;

import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The directories and jars of {@code --sources}. Nothing outside them is ever read. */
final class SourceRoots {
  private final List<Path> roots;

  SourceRoots(List<Path> roots) {
    this.roots = roots;
    for (Path root : roots) {
      if (!Files.exists(root)) {
        throw new InputException("--sources names " + root + ", which does not exist.");
      }
    }
  }

  /** The longest tail of the path that names a file under one of the directories. */
  Optional<String> packagePath(String path) {
    for (int start = 0; start >= 0; start = path.indexOf('/', start + 1)) {
      String tail = path.substring(start == 0 ? 0 : start + 1);
      if (roots.stream().anyMatch(root -> find(root, tail).isPresent())) {
        return Optional.of(tail);
      }
    }
    return Optional.empty();
  }

  Map<String, SourceFile> read(Collection<String> files) {
    Map<String, SourceFile> sources = new HashMap<>();
    for (Path root : roots) {
      try {
        if (Files.isDirectory(root)) {
          read(root, files, sources);
        } else {
          try (FileSystem jar = FileSystems.newFileSystem(root)) {
            read(jar.getPath("/"), files, sources);
          }
        }
      } catch (ProviderNotFoundException e) {
        throw new InputException(
            "--sources names " + root + ", which is no directory and no jar.", e);
      } catch (IOException e) {
        throw FileErrors.cannotRead(root, e);
      }
    }
    return sources;
  }

  private static void read(Path root, Collection<String> files, Map<String, SourceFile> sources)
      throws IOException {
    Path here = Path.of("").toAbsolutePath();
    WorkTree tree = new WorkTree(here);
    for (String file : files) {
      Path found = sources.containsKey(file) ? null : find(root, file).orElse(null);
      if (found != null) {
        String text = TextFile.read(found);
        sources.put(
            file,
            found.getFileSystem().equals(here.getFileSystem())
                ? new SourceFile(
                    WorkTree.slashed(found.startsWith(here) ? here.relativize(found) : found),
                    text,
                    tree.pathOf(found))
                : new SourceFile(file, text, ""));
      }
    }
  }

  private static Optional<Path> find(Path root, String file) {
    try {
      Path base = root.toAbsolutePath().normalize();
      return Optional.of(base.resolve(file).normalize())
          .filter(
              path -> !file.startsWith("/") && path.startsWith(base) && Files.isRegularFile(path));
    } catch (InvalidPathException notOnThisSystem) {
      return Optional.empty();
    }
  }
}
