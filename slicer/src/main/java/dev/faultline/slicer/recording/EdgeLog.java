package dev.faultline.slicer.recording;

import dev.faultline.slicer.label.GraphLabels;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Recording;
import gnu.trove.list.array.TIntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The edges that a pass finds, between provisional numbers and in no useful order. */
final class EdgeLog {
  private static final Edge.Kind[] KINDS = Edge.Kind.values();
  private static final int KIND_BITS = 3;

  private final TIntArrayList dependents = new TIntArrayList();
  private final TIntArrayList targets = new TIntArrayList();
  private final BitSet failedChecks = new BitSet();

  void add(int dependent, int on, Edge.Kind kind) {
    if (dependent == GraphLabels.FAILURE) {
      failedChecks.set(on);
    } else if (dependent != on) {
      dependents.add(dependent);
      targets.add(on << KIND_BITS | kind.ordinal());
    }
  }

  /** {@code finals} has the instance for each provisional number, or -1 if it was not kept. */
  List<Integer> failedChecks(int[] finals) {
    return failedChecks.stream()
        .map(number -> finals[number])
        .filter(at -> at >= 0)
        .sorted()
        .boxed()
        .toList();
  }

  Sorted sorted(int[] finals, int instances) {
    int[] starts = new int[instances + 2];
    for (int i = 0; i < dependents.size(); i++) {
      starts[finals[dependents.getQuick(i)] + 2]++;
    }
    // Those of instances that were not kept come first, and belong to none.
    Arrays.parallelPrefix(starts, Integer::sum);
    int[] edges = new int[dependents.size()];
    for (int i = 0; i < dependents.size(); i++) {
      int target = targets.getQuick(i);
      edges[starts[finals[dependents.getQuick(i)] + 1]++] =
          finals[target >>> KIND_BITS] << KIND_BITS | target & (1 << KIND_BITS) - 1;
    }
    return new Sorted(starts, edges);
  }

  /** The edges of each instance, side by side. */
  static final class Sorted {
    private final int[] starts;
    private final int[] edges;

    private Sorted(int[] starts, int[] edges) {
      this.starts = starts;
      this.edges = edges;
    }

    /** Adds each of an instance's edges once, the latest first. */
    void addTo(Recording.Builder builder, int instance) {
      Arrays.sort(edges, starts[instance], starts[instance + 1]);
      int previous = -1;
      for (int at = starts[instance + 1] - 1; at >= starts[instance] && edges[at] >= 0; at--) {
        if (edges[at] != previous) {
          builder.addEdge(edges[at] >>> KIND_BITS, KINDS[edges[at] & (1 << KIND_BITS) - 1]);
        }
        previous = edges[at];
      }
    }

    /** The definition of the one local that an instance used; -1 if there is none. */
    int onlyLocal(int instance) {
      for (int at = starts[instance]; at < starts[instance + 1]; at++) {
        if (edges[at] >= 0 && KINDS[edges[at] & (1 << KIND_BITS) - 1] == Edge.Kind.LOCAL) {
          return edges[at] >>> KIND_BITS;
        }
      }
      return -1;
    }
  }
}
