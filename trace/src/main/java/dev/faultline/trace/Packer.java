package dev.faultline.trace;

/** Writes event words so that a path which was taken before costs one reference to it. */
final class Packer {
  private static final int SHORTEST_REPEAT = 4;
  private static final int HASH_BITS = 13;

  private final Differences differences = new Differences();
  private final Words scratch = new Words(Words.CAPACITY);

  /** By a hash of some words, where they last started. What is stale only fails to match. */
  private final int[] seen = new int[1 << HASH_BITS];

  /** Leaves the words as they are, since a stack overflow may make it start again. */
  void pack(Words words, Encoder out) {
    int size = words.size;
    scratch.reserve(size);
    int[] all = scratch.array;
    differences.take(words.array, size, all);
    out.number(size);
    int written = 0;
    for (int at = 0; at + SHORTEST_REPEAT <= size; ) {
      int hash = ((all[at] * 31 + all[at + 1]) * 1021 + all[at + 2]) * 65521 + all[at + 3];
      int slot = (hash * 0x9e3779b9) >>> (Integer.SIZE - HASH_BITS);
      int from = seen[slot];
      seen[slot] = at;
      int length = 0;
      while (from < at && at + length < size && all[from + length] == all[at + length]) {
        length++;
      }
      if (length < SHORTEST_REPEAT) {
        at++;
      } else {
        out.numbers(all, written, at).number(length).number(at - from);
        at += length;
        written = at;
      }
    }
    out.numbers(all, written, size);
  }
}
