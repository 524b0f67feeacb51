package dev.faultline.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the runner is to do. Stored as lines of a key, a space and a value. */
public final class Plan {
  final List<Step> steps;
  final List<String> includes;
  final List<String> excludes;
  final long timeoutMillis;

  /**
   * Creates a plan.
   *
   * @param includes {@link TestPatterns}; none means every test of the steps
   * @param timeoutMillis per test; 0 for no limit
   */
  public Plan(List<Step> steps, List<String> includes, List<String> excludes, long timeoutMillis) {
    this.steps = new ArrayList<>(steps);
    this.includes = new ArrayList<>(includes);
    this.excludes = new ArrayList<>(excludes);
    this.timeoutMillis = timeoutMillis;
  }

  public void write(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add("timeout " + timeoutMillis);
    add(lines, "include", includes);
    add(lines, "exclude", excludes);
    for (Step step : steps) {
      lines.add((step.suite ? "suite " : "step ") + step.framework);
      add(lines, "class", step.classes);
      add(lines, "order", step.order);
    }
    Files.write(file, lines, UTF_8);
  }

  private static void add(List<String> lines, String key, List<String> values) {
    for (String value : values) {
      lines.add(key + " " + value);
    }
  }

  static Plan read(Path file) throws IOException {
    List<Step> steps = new ArrayList<>();
    List<String> includes = new ArrayList<>();
    List<String> excludes = new ArrayList<>();
    List<String> none = Collections.emptyList();
    long timeout = 0;
    for (String line : Files.readAllLines(file, UTF_8)) {
      String key = line.substring(0, line.indexOf(' '));
      String value = line.substring(key.length() + 1);
      switch (key) {
        case "timeout":
          timeout = Long.parseLong(value);
          break;
        case "include":
          includes.add(value);
          break;
        case "exclude":
          excludes.add(value);
          break;
        case "step":
        case "suite":
          steps.add(new Step(Framework.valueOf(value), key.equals("suite"), none, none));
          break;
        case "class":
          steps.get(steps.size() - 1).classes.add(value);
          break;
        case "order":
          steps.get(steps.size() - 1).order.add(value);
          break;
        default:
          throw new IOException("unknown line in " + file + ": " + line);
      }
    }
    return new Plan(steps, includes, excludes, timeout);
  }
}
