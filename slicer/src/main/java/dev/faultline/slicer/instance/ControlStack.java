package dev.faultline.slicer.instance;

import dev.faultline.slicer.label.Labels;
import java.util.Arrays;

/**
 * The instances of a frame that still look for the branch that controls them, as pairs of
 * post-dominator depth and label. They all post-dominate the instance at hand, so depths rise
 * towards the top.
 *
 * <p>Take {@code if (c) { a; } b;} with {@code b} at depth 1, and both the branch and {@code a} at
 * depth 2, since {@code b} post-dominates them. Going backwards, {@code b} and then {@code a} are
 * pushed. The branch pops what lies deeper than its own post-dominator. That is {@code a}, which it
 * controls, and not {@code b}.
 */
public final class ControlStack {
  private final Labels labels;
  private int[] pairs = new int[8];
  private int end;

  ControlStack(Labels labels) {
    this.labels = labels;
  }

  void clear() {
    end = 0;
  }

  public void push(int depth, int label) {
    if (end > 0 && pairs[end - 2] >= depth) {
      pairs[end - 1] = labels.union(pairs[end - 1], label);
    } else {
      if (end == pairs.length) {
        pairs = Arrays.copyOf(pairs, 2 * end);
      }
      pairs[end++] = depth;
      pairs[end++] = label;
    }
  }

  /** Takes the labels of the instances that lie deeper, and so do not post-dominate this depth. */
  public int popBelow(int depth) {
    int label = 0;
    while (end > 0 && pairs[end - 2] > depth) {
      label = labels.union(label, pairs[end - 1]);
      end -= 2;
    }
    return label;
  }

  /** The label of every instance that is still on the stack. */
  public int all() {
    int label = 0;
    for (int i = 1; i < end; i += 2) {
      label = labels.union(label, pairs[i]);
    }
    return label;
  }
}
