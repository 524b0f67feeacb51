package dev.faultline.engine.vcs;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.GitProgram;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The files that everybody who reads the repository can read. */
public final class TrackedFiles {
  private TrackedFiles() {}

  /** For a file among the project's sources. Outside any Git work tree, all of those count. */
  public static boolean includes(Path file) throws IOException {
    Path real = file.toRealPath();
    if (!new WorkTree(file.toAbsolutePath().getParent()).isGit()) {
      return true;
    }
    try {
      GitProgram git = new GitProgram(real.getParent(), Map.of("GIT_LITERAL_PATHSPECS", "1"));
      return git.ask("", "ls-files", "--error-unmatch", "--", real.getFileName().toString())
              .status()
          == 0;
    } catch (InputException noGit) {
      return false;
    }
  }
}
