package dev.faultline.studies.prioritize;

import dev.faultline.studies.Matrix;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Takes the test with the largest gain, again and again. Gains only fall, so an old gain is an
 * upper bound, and only the test at the top of the heap needs a fresh one.
 */
public final class Greedy {
  private record Bid(double gain, int test) implements Comparable<Bid> {
    @Override
    public int compareTo(Bid other) {
      return gain == other.gain ? test - other.test : Double.compare(other.gain, gain);
    }
  }

  private final int[] order;
  private final BitSet taken = new BitSet();

  /** Large suites repeat rows many times over. Of such twins only the first one left bids. */
  private final int[] nextTwin;

  private final BitSet bidders = new BitSet();
  private int count;

  /** For gains that depend on a test's columns alone. */
  public Greedy(Matrix matrix) {
    this(matrix.height());
    Map<IntBuffer, Integer> latest = new HashMap<>();
    for (int test = 0; test < order.length; test++) {
      Integer twin = latest.put(IntBuffer.wrap(matrix.row(test)), test);
      if (twin != null) {
        nextTwin[twin] = test;
        bidders.clear(test);
      }
    }
  }

  /** For any gain. */
  public Greedy(int tests) {
    order = new int[tests];
    nextTwin = new int[tests];
    Arrays.fill(nextTwin, -1);
    bidders.set(0, tests);
  }

  /** Takes tests until none gains anything. */
  public Greedy round(Gain gain) {
    List<Bid> bids = bidders.stream().mapToObj(test -> new Bid(gain.of(test), test)).toList();
    PriorityQueue<Bid> heap = new PriorityQueue<>(bids);
    while (!heap.isEmpty()) {
      Bid best = heap.remove();
      double now = gain.of(best.test());
      if (now > 0 && now < best.gain()) {
        heap.add(new Bid(now, best.test()));
      } else if (now > 0) {
        gain.take(best.test());
        take(best.test());
      }
    }
    return this;
  }

  private void take(int test) {
    order[count++] = test;
    taken.set(test);
    bidders.clear(test);
    if (nextTwin[test] >= 0) {
      bidders.set(nextTwin[test]);
    }
  }

  int count() {
    return count;
  }

  /** The tests taken so far, in order. */
  public int[] taken() {
    return Arrays.copyOf(order, count);
  }

  int[] thenTheRest() {
    return IntStream.concat(
            Arrays.stream(taken()), IntStream.range(0, order.length).filter(i -> !taken.get(i)))
        .toArray();
  }
}
