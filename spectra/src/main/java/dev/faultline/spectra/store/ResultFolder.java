package dev.faultline.spectra.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The directory of a result. One that holds nothing of the user's makes Git ignore it. */
public final class ResultFolder {
  /** Where a result goes, and is looked for, unless the user names another place. */
  public static final String DEFAULT = "faultline-out";

  private static final String IGNORE_FILE = ".gitignore";

  private ResultFolder() {}

  /** Creates the directory if it is missing, and returns it. */
  public static Path create(Path out) throws IOException {
    if (!Files.isDirectory(out)) {
      Files.createDirectories(out);
    }
    Path ignore = out.resolve(IGNORE_FILE);
    if (!Files.exists(ignore) && (out.endsWith(DEFAULT) || firstEntries(out).isEmpty())) {
      Files.writeString(ignore, "# Created by Faultline.\n*\n");
    }
    return out;
  }

  /** Takes back {@link #create} for a new directory in which nothing was stored. */
  public static void deleteIfUnused(Path out) throws IOException {
    if (Files.isDirectory(out) && firstEntries(out).equals(List.of(out.resolve(IGNORE_FILE)))) {
      Files.delete(out.resolve(IGNORE_FILE));
      Files.delete(out);
    }
  }

  private static List<Path> firstEntries(Path directory) throws IOException {
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.limit(2).toList();
    }
  }
}
