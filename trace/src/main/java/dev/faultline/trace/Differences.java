package dev.faultline.trace;

import java.util.Arrays;

/**
 * Makes the rounds of a loop look alike. A site becomes its difference from the site before, and an
 * operand its difference from the last one that followed the same site at the same distance. So a
 * running index, or a new object in each round, is the same word every time.
 */
final class Differences {
  private static final int SLOTS = 1 << 10;

  private final int[] operands = new int[SLOTS];

  void take(int[] words, int size, int[] differences) {
    Arrays.fill(operands, 0);
    int site = 1;
    int slot = 0;
    for (int i = 0; i < size; i++) {
      int word = words[i];
      int change;
      if ((word & 1) != 0) {
        change = word - site;
        site = word;
        slot = 3 * (word >>> 1);
      } else {
        change = word - operands[slot & (SLOTS - 1)];
        operands[slot++ & (SLOTS - 1)] = word;
      }
      // Zigzag, so that a small step back is a small number too.
      differences[i] = ((change << 1) ^ ((change >> 31) << 1)) | (word & 1);
    }
  }

  void undo(int[] words, int size) {
    int[] last = operands;
    Arrays.fill(last, 0);
    int site = 1;
    int slot = 0;
    for (int i = 0; i < size; i++) {
      int difference = words[i];
      int change = ((difference >>> 2) ^ -((difference >>> 1) & 1)) << 1;
      if ((difference & 1) != 0) {
        site += change;
        words[i] = site;
        slot = 3 * (site >>> 1);
      } else {
        int at = slot++ & (SLOTS - 1);
        last[at] += change;
        words[i] = last[at];
      }
    }
  }
}
