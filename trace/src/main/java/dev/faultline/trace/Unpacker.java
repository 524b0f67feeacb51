package dev.faultline.trace;

/** Turns the chunks of a span's events back into words. Not thread-safe. */
public final class Unpacker {
  private static final int MAX_WORDS = 1 << 24;
  private static final int LONG_REPEAT = 8;

  private final Differences differences = new Differences();
  private final Words words = new Words(1 << 10);

  /** The words last until the next call. */
  public Words unpack(RecordedSpan span, byte[] chunk) throws TraceException {
    Decoder in = new Decoder(chunk);
    if (span.packed) {
      expandRepeats(in);
      differences.undo(words.array, words.size);
    } else {
      words.reserve(chunk.length);
      readPlain(in);
    }
    return words;
  }

  private void expandRepeats(Decoder in) throws TraceException {
    int size = in.below(MAX_WORDS);
    words.reserve(size);
    int[] all = words.array;
    int at = in.numbers(all, 0, size);
    while (in.hasMore()) {
      int end = at + in.below(size - at + 1);
      int from = at - in.below(at + 1);
      if (end - at >= LONG_REPEAT && end - at <= at - from) {
        System.arraycopy(all, from, all, at, end - at);
        at = end;
      }
      while (at < end) {
        all[at++] = all[from++];
      }
      at = in.numbers(all, at, size);
    }
    if (at != size) {
      throw new TraceException("a record of events is cut short");
    }
    words.size = size;
  }

  /** Formats 1 and 2 have no repeats, and only their sites are differences. */
  private void readPlain(Decoder in) throws TraceException {
    int site = 0;
    for (words.size = 0; in.hasMore(); ) {
      int word = (int) in.number();
      if ((word & 1) != 0) {
        site += (word >>> 2) ^ -((word >>> 1) & 1);
        word = site << 1 | 1;
      }
      words.array[words.size++] = word;
    }
  }
}
