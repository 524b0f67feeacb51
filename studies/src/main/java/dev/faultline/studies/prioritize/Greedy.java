package dev.faultline.studies.prioritize;

import dev.faultline.studies.CoverageMatrix;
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
  public Greedy(CoverageMatrix matrix) {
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

  /**
   * The same for a fresh count of new columns, which is a small whole number. A suite can take
   * thousands of these rounds, so bids wait in a bucket for each gain, and not in a heap.
   */
  Greedy coveringRound(NewColumns gain) {
    gain.reset();
    int[][] buckets = new int[gain.largest() + 1][];
    int[] sizes = new int[buckets.length];
    for (int test = bidders.nextSetBit(0); test >= 0; test = bidders.nextSetBit(test + 1)) {
      add(test, gain.size(test), buckets, sizes);
    }
    for (int bid = buckets.length - 1; bid > 0; bid--) {
      if (sizes[bid] > 0) {
        Arrays.sort(buckets[bid], 0, sizes[bid]);
      }
      for (int i = 0; i < sizes[bid]; i++) {
        int test = buckets[bid][i];
        int now = (int) gain.of(test);
        if (now == bid) {
          gain.take(test);
          take(test);
        } else if (now > 0) {
          add(test, now, buckets, sizes);
        }
      }
    }
    return this;
  }

  private static void add(int test, int bid, int[][] buckets, int[] sizes) {
    if (sizes[bid] == 0) {
      buckets[bid] = new int[8];
    } else if (sizes[bid] == buckets[bid].length) {
      buckets[bid] = Arrays.copyOf(buckets[bid], 2 * sizes[bid]);
    }
    buckets[bid][sizes[bid]++] = test;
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
