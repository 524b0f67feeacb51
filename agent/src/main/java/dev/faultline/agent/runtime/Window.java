package dev.faultline.agent.runtime;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Holds a span's last events. */
final class Window {
  private final long capacity;
  private final Deque<int[]> blocks = new ArrayDeque<>();
  private long words;
  private boolean dropped;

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
      words -= blocks.removeFirst().length;
      dropped = true;
    }
  }

  Iterable<int[]> blocks() {
    return blocks;
  }

  boolean hasDropped() {
    return dropped;
  }
}
