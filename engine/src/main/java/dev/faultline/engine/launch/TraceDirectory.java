package dev.faultline.engine.launch;

import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.store.ResultFolder;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;

/**
 * A new directory for one run's traces. It lies in the output directory: a temporary one may be too
 * small, and after a crash the user can still find it there.
 */
final class TraceDirectory implements AutoCloseable {
  private static final FileTime UNTOUCHED = FileTime.fromMillis(1_000_000_000_000L);

  private final Path path;
  private final boolean keep;
  private final boolean ownsParent;

  private TraceDirectory(Path path, boolean keep, boolean ownsParent) {
    this.path = path;
    this.keep = keep;
    this.ownsParent = ownsParent;
  }

  static TraceDirectory in(Path out, boolean keep) throws IOException {
    boolean fresh = !Files.exists(out);
    ResultStore.checkWritable(out);
    for (int number = 1; ; number++) {
      Path path = out.toAbsolutePath().resolve(number == 1 ? "traces" : "traces-" + number);
      try {
        Files.setLastModifiedTime(Files.createDirectory(path), UNTOUCHED);
        return new TraceDirectory(path, keep, fresh);
      } catch (FileAlreadyExistsException taken) {
        // An earlier run's, or the user's own: either way it stays.
      }
    }
  }

  Path path() {
    return path;
  }

  /** Whether a JVM wrote here, even if the analysis has since deleted what it wrote. */
  boolean wasUsed() throws IOException {
    return Files.exists(path) && !Files.getLastModifiedTime(path).equals(UNTOUCHED);
  }

  @Override
  public void close() throws IOException {
    if (!keep || !wasUsed()) {
      Workspace.deleteTree(path);
    }
    if (ownsParent) {
      ResultFolder.deleteIfUnused(path.toFile().getParentFile().toPath());
    }
  }
}
