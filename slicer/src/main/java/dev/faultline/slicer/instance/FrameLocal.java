package dev.faultline.slicer.instance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives its owner a value for each frame, made when first asked for. */
public final class FrameLocal<T> {
  private final Supplier<T> initial;
  private final List<@Nullable T> values = new ArrayList<>();

  /** By slot, the frame to which the value belongs. */
  private int[] exits = new int[0];

  public FrameLocal(Supplier<T> initial) {
    this.initial = initial;
  }

  /** Null if nobody has asked for this frame's value. */
  public @Nullable T peek(Frame frame) {
    return frame.slot < exits.length && exits[frame.slot] == frame.exit()
        ? values.get(frame.slot)
        : null;
  }

  public T get(Frame frame) {
    T value = peek(frame);
    if (value == null) {
      if (frame.slot >= exits.length) {
        exits = Arrays.copyOf(exits, 2 * frame.slot + 8);
        values.addAll(Collections.nCopies(exits.length - values.size(), null));
      }
      value = initial.get();
      values.set(frame.slot, value);
      exits[frame.slot] = frame.exit();
    }
    return value;
  }
}
