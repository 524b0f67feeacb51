package dev.faultline.spectra.importer;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Puts the lines of one file into methods, for reports that give only a method's first line and
 * perhaps how many it has. A line belongs to the latest method that started and has lines left.
 */
final class MethodStarts {
  private static final class Start {
    final Method method;
    final int line;
    int linesLeft;

    Start(Method method, int line, int lines) {
      this.method = method;
      this.line = line;
      this.linesLeft = lines;
    }
  }

  private final String file;
  private final Queue<Start> coming =
      new PriorityQueue<>(
          Comparator.<Start>comparingInt(start -> start.line)
              .thenComparing(start -> start.method, Draft.OUTERMOST));
  private final Deque<Start> open = new ArrayDeque<>();

  MethodStarts(String file) {
    this.file = file;
  }

  /** Stands for every method of a file whose data names none. */
  static Method unknownIn(String file) {
    return new Method(file.replaceFirst("\\.[^./]*$", "").replace('/', '.'), "", "");
  }

  /** Adds a method, and returns it at its first line. */
  Element add(Method method, int line, int lines) {
    coming.add(new Start(method, line, lines));
    return new Element(new Location(file, line), method);
  }

  /** Lines must be asked for in ascending order, after every method was added. */
  Element next(int line) {
    open.removeIf(start -> start.linesLeft <= 0);
    Start owner = null;
    while (!coming.isEmpty() && coming.element().line <= line) {
      Start start = coming.remove();
      open.push(start);
      if (start.line == line) {
        start.linesLeft--;
        owner = owner == null ? start : owner;
      }
    }
    if (owner == null && !open.isEmpty()) {
      owner = open.element();
      owner.linesLeft--;
    }
    return new Element(new Location(file, line), owner == null ? unknownIn(file) : owner.method);
  }
}
