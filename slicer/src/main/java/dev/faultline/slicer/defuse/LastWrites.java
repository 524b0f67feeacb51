package dev.faultline.slicer.defuse;

import java.util.Arrays;

/**
 * Which ends last wrote each field and array cell of one span's objects. An entry is a few ints in
 * a row, and those of one object form a chain.
 */
final class LastWrites {
  static final int FIELD = 0;
  static final int OWN = 1;
  static final int BEHIND = 2;

  /** The object through whose field the write by reference was made. */
  static final int HOLDER = 3;

  /** Whether the write is one that later spans may see. */
  static final int LASTING = 4;

  private static final int NEXT = 5;
  private static final int WIDTH = 6;

  /** Bounds memory. Past it, writes to further array cells pair with nothing. */
  private static final int MAX_CELLS = 1 << 24;

  int[] entries = new int[16 * WIDTH];

  private int size = WIDTH;
  private final int[] firsts;

  /** For each array, its holder and then the end that wrote each cell. */
  private final int[][] cells;

  private int cellCount;

  LastWrites(int objects) {
    firsts = new int[objects];
    cells = new int[objects][];
  }

  /** The entry of a field; 0 if it has not been written. */
  int find(int object, int field) {
    int entry = firsts[object];
    while (entry != 0 && entries[entry + FIELD] != field) {
      entry = entries[entry + NEXT];
    }
    return entry;
  }

  int first(int object) {
    return firsts[object];
  }

  int next(int entry) {
    return entries[entry + NEXT];
  }

  void write(int object, int field, int own, int behind, int holder, boolean lasting) {
    int entry = find(object, field);
    if (entry == 0) {
      entry = size;
      size += WIDTH;
      entries = size > entries.length ? Arrays.copyOf(entries, 2 * entries.length) : entries;
      entries[entry + FIELD] = field;
      entries[entry + NEXT] = firsts[object];
      firsts[object] = entry;
    }
    entries[entry + OWN] = own;
    entries[entry + BEHIND] = behind;
    entries[entry + HOLDER] = holder;
    entries[entry + LASTING] |= lasting ? 1 : 0;
  }

  void writeCell(int array, int index, int end, int holder) {
    int[] known = cells[array];
    int length = known == null ? 0 : known.length;
    if (index + 1 >= length) {
      int grown = Math.max(index + 8, 2 * length);
      if (end == 0 || index >= MAX_CELLS || cellCount + grown - length > MAX_CELLS) {
        return;
      }
      cellCount += grown - length;
      known = known == null ? new int[grown] : Arrays.copyOf(known, grown);
      cells[array] = known;
    }
    if (end != 0 && known[0] != holder) {
      // Another object has taken the array over, and the earlier writes were not its own.
      Arrays.fill(known, 0, known[0] == 0 ? 0 : known.length, 0);
      known[0] = holder;
    }
    known[index + 1] = end;
  }

  /** The end with which this holder last wrote the cell, or 0. */
  int cell(int array, int index, int holder) {
    int[] known = cells[array];
    return known != null && index < known.length - 1 && known[0] == holder ? known[index + 1] : 0;
  }
}
