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
import java.util.function.UnaryOperator;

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
    Path here = Path.of("").toAbsolutePath();
    for (Path root : roots) {
      try {
        if (Files.isDirectory(root)) {
          Path absolute = root.toAbsolutePath().normalize();
          Path shown = absolute.startsWith(here) ? here.relativize(absolute) : absolute;
          read(root, files, file -> shown.resolve(file).toString().replace('\\', '/'), sources);
        } else {
          try (FileSystem jar = FileSystems.newFileSystem(root)) {
            read(jar.getPath("/"), files, file -> file, sources);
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

  private static void read(
      Path root,
      Collection<String> files,
      UnaryOperator<String> pathOf,
      Map<String, SourceFile> sources)
      throws IOException {
    for (String file : files) {
      Optional<Path> found = find(root, file);
      if (found.isPresent() && !sources.containsKey(file)) {
        sources.put(file, new SourceFile(pathOf.apply(file), TextFile.read(found.get())));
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
