package dev.faultline.slicer.code;

import java.util.ArrayList;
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

  public synchronized int id(Line line) {
    Integer known = ids.putIfAbsent(line, lines.size());
    if (known != null) {
      return known;
    }
    lines.add(line);
    return lines.size() - 1;
  }

  public synchronized Line get(int id) {
    return lines.get(id);
  }

  public synchronized int size() {
    return lines.size();
  }
}
