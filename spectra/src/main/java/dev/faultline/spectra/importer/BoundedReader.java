package dev.faultline.spectra.importer;

import dev.faultline.spectra.InputException;
import java.io.FilterReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Refuses an item of a file, such as a line, that is too long to hold in memory. */
class BoundedReader extends FilterReader {
  static final int MAX_CHARS = 32_000_000;

  /** A parser reads ahead, and that is not the item's fault. */
  private static final int READ_AHEAD = 1 << 16;

  private final Path file;
  private final String item;
  private long left = MAX_CHARS + READ_AHEAD;

  /** {@code item} is what the reader's caller takes in one piece, such as "a line". */
  BoundedReader(Path file, String item) throws IOException {
    super(TextFile.open(file));
    this.file = file;
    this.item = item;
  }

  /** The caller is done with an item. */
  void nextItem() {
    left = MAX_CHARS + READ_AHEAD;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    left -= Math.max(0, count);
    if (left < 0) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s has %s of more than %,d characters, which is the limit. Check that it is the right file.",
              file,
              item,
              MAX_CHARS));
    }
    return count;
  }
}
