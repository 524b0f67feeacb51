package dev.faultline.sbfl.feature;

import dev.faultline.spectra.GeneratedMark;
import java.util.HashMap;
import java.util.Map;

/** Whether the line's file is marked as generated, so that nobody can fix the fault there. */
final class ToolWritten implements Feature {
  @Override
  public String name() {
    return "generated";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    Map<String, Boolean> marked = new HashMap<>();
    return failures.each(
        line ->
            marked.computeIfAbsent(
                    lines.element(line).file(), file -> GeneratedMark.isIn(lines.textOf(file)))
                ? 1
                : 0);
  }

  @Override
  public String high() {
    return "a tool wrote it, from something else that you can change";
  }
}
