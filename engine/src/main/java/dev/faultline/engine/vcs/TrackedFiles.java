package dev.faultline.engine.vcs;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.GitProgram;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that everybody who reads the repository can read. */
public final class TrackedFiles {
  private TrackedFiles() {}

  /** All those of the Git work tree around a directory, as real paths; empty outside any. */
  public static Optional<Set<Path>> around(Path directory) {
    try {
      if (!new WorkTree(directory).isGit()) {
        return Optional.empty();
      }
      Path root =
          Path.of(new GitProgram(directory, Map.of()).run("rev-parse", "--show-toplevel"))
              .toRealPath();
      String names = new GitProgram(root, Map.of()).run("ls-files", "-z", "--recurse-submodules");
      return Optional.of(
          Stream.of(names.split("\0")).map(root::resolve).collect(Collectors.toSet()));
    } catch (IOException | InputException | InvalidPathException unknown) {
      return Optional.of(Set.of());
    }
  }

  /** For a file among the project's sources. Outside any Git work tree, all of those count. */
  public static boolean includes(Path file) throws IOException {
    Path real = file.toRealPath();
    if (!new WorkTree(file.toAbsolutePath().resolveSibling(".")).isGit()) {
      return true;
    }
    try {
      GitProgram git =
          new GitProgram(real.resolveSibling("."), Map.of("GIT_LITERAL_PATHSPECS", "1"));
      return git.ask("", "ls-files", "--error-unmatch", "--", real.getFileName().toString())
              .status()
          == 0;
    } catch (InputException noGit) {
      return false;
    }
  }
}
