package dev.faultline.slicer.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers source lines densely. Thread-safe. */
public final class Lines {
  /** Stands for code without a line, and for code that the compiler generated. */
  public static final int NONE = -1;

  /** A line of a file, named by its package path. */
  public record Line(String file, int number, boolean production) {}

  private final Map<Line, Integer> ids = new HashMap<>();
  private final List<Line> lines = new ArrayList<>();

  private volatile boolean[] production = new boolean[1024];

  public synchronized int id(Line line) {
    Integer known = ids.putIfAbsent(line, lines.size());
    if (known != null) {
      return known;
    }
    boolean[] flags =
        lines.size() < production.length ? production : Arrays.copyOf(production, 2 * lines.size());
    flags[lines.size()] = line.production();
    production = flags;
    lines.add(line);
    return lines.size() - 1;
  }

  public synchronized Line get(int id) {
    return lines.get(id);
  }

  /** The production lines among these, in the same order. */
  public int[] production(int[] all) {
    boolean[] flags = production;
    int[] kept = new int[all.length];
    int size = 0;
    for (int id : all) {
      kept[size] = id;
      size += flags[id] ? 1 : 0;
    }
    return Arrays.copyOf(kept, size);
  }

  public synchronized int size() {
    return lines.size();
  }
}
