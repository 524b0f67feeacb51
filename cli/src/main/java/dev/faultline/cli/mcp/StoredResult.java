package dev.faultline.cli.mcp;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps what was made of the stored result until that is replaced, by this server or by anyone. */
final class StoredResult<T> {
  private final Path out;
  private final Function<Result, T> opener;
  private List<?> version = List.of();
  private @Nullable T opened;

  StoredResult(Path out, Function<Result, T> opener) {
    this.out = out;
    this.opener = opener;
  }

  /** Differs for each result that is stored in a directory. Empty while there is none. */
  static List<?> versionIn(Path out) throws IOException {
    try {
      BasicFileAttributes file =
          Files.readAttributes(out.resolve(ResultStore.FILE_NAME), BasicFileAttributes.class);
      return Arrays.asList(file.lastModifiedTime(), file.size(), file.fileKey());
    } catch (NoSuchFileException none) {
      return List.of();
    }
  }

  synchronized T get() throws IOException {
    List<?> current = versionIn(out);
    if (current.isEmpty()) {
      throw new InputException("There is no result yet. Call run_failed first.");
    }
    if (opened == null || !current.equals(version)) {
      // The old one goes first, so that two never have to fit in memory.
      opened = null;
      opened = opener.apply(ResultStore.read(out));
      version = current;
    }
    return opened;
  }
}
