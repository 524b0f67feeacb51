package dev.faultline.agent.runtime;

import dev.faultline.trace.Encoder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Holds a span's last events, and counts the ones that drop out. */
final class Window {
  private final long capacity;
  private final Deque<int[]> blocks = new ArrayDeque<>();
  private long words;
  private long[] dropped = new long[0];

  Window(long capacity) {
    this.capacity = capacity;
  }

  /** Every block starts with its thread's marker, since any of them may end up first. */
  void add(int[] marker, int[] events, int from, int to) {
    int[] block = Arrays.copyOf(marker, marker.length + to - from);
    System.arraycopy(events, from, block, marker.length, to - from);
    blocks.addLast(block);
    words += block.length;
    while (words > capacity && blocks.size() > 1) {
      int[] oldest = blocks.removeFirst();
      words -= oldest.length;
      for (int i = marker.length; i < oldest.length; i++) {
        if ((oldest[i] & 1) != 0) {
          count(oldest[i] >>> 1);
        }
      }
    }
  }

  private void count(int site) {
    if (site >= dropped.length) {
      dropped = Arrays.copyOf(dropped, 2 * site + 1);
    }
    dropped[site]++;
  }

  Iterable<int[]> blocks() {
    return blocks;
  }

  Encoder droppedCounts() {
    Encoder counts = new Encoder();
    for (int site = 0; site < dropped.length; site++) {
      if (dropped[site] > 0) {
        counts.number(site).number(dropped[site]);
      }
    }
    return counts;
  }
}
