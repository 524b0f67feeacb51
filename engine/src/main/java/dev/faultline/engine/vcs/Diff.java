package dev.faultline.engine.vcs;

import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.importer.FileVersions;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How a work tree differs from a commit.
 *
 * @param hunks by path, and within a file from its top
 * @param others the paths of changes that no hunk stands for: of a link, a submodule, a permission
 *     or a huge file
 */
public record Diff(List<Hunk> hunks, List<String> others, FileVersions files) {
  private static final Pattern CODE = Pattern.compile(".*\\.(java|kt|groovy|scala)");

  /** Whether the file is source code, and not data. */
  public static boolean isCode(String path) {
    return CODE.matcher(path).matches();
  }
}
