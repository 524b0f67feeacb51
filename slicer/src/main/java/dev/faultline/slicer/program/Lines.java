package dev.faultline.slicer.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Numbers source lines densely. Thread-safe. */
public final class Lines {
  /** Stands for code without a line, and for code that the compiler generated. */
  public static final int NONE = -1;

  /**
   * A line of a file.
   *
   * @param file the package path
   * @param origin the {@link ClassCode#origin} of the file's classes
   */
  public record Line(String file, int number, boolean production, String origin) {
    public Line(String file, int number, boolean production) {
      this(file, number, production, "");
    }
  }

  private final Map<Line, Integer> ids = new HashMap<>();
  private final List<Line> lines = new ArrayList<>();

  /** By class name and origin, since code that was inlined has the lines of another class. */
  private final Map<String, Map<String, Role>> projectClasses = new HashMap<>();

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

  synchronized void declare(ClassCode type) {
    projectClasses.computeIfAbsent(type.name, name -> new TreeMap<>()).put(type.origin, type.role);
  }

  /** The id of a line of the project's class of this name; {@link #NONE} if there is none. */
  synchronized int idInProject(String className, String file, int number, String nearOrigin) {
    return projectClasses.getOrDefault(className, Map.of()).entrySet().stream()
        .max(Comparator.comparingInt(each -> Origins.closeness(each.getKey(), nearOrigin)))
        .map(each -> id(new Line(file, number, each.getValue() == Role.PRODUCTION, each.getKey())))
        .orElse(NONE);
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
