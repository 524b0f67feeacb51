package dev.faultline.engine.proof.scratch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The code with some files other than today's.
 *
 * @param files by their paths in the work tree, with a character for each byte; empty for a file
 *     that is gone. One that is given as it is today is compiled again all the same
 */
public record Version(Map<String, Optional<String>> files) {
  public static final Version TODAY = new Version(Map.of());

  /** Today's code, in which these files of the work tree count as changed. */
  static Version today(Path root, Collection<String> paths) throws IOException {
    Map<String, Optional<String>> files = new TreeMap<>();
    for (String path : paths) {
      files.put(path, Scratch.read(root.resolve(path)));
    }
    return new Version(files);
  }
}
