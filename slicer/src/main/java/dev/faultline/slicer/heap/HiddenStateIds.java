package dev.faultline.slicer.heap;

import java.util.HashMap;
import java.util.Map;

/** Gives hidden state that outlives spans an id of the kind that objects have. Thread-safe. */
public final class HiddenStateIds {
  /** The id of hidden state that ends with its span. */
  public static final long LOCAL = -1;

  /** The id of {@link HiddenState#PROVIDED}. */
  public static final long PROVIDED = LOCAL - 1;

  private final Map<String, Long> ids = new HashMap<>(Map.of(HiddenState.PROVIDED, PROVIDED));

  public synchronized long globalOf(String name) {
    return ids.computeIfAbsent(name, key -> LOCAL - 1 - ids.size());
  }
}
