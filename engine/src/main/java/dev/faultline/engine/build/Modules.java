package dev.faultline.engine.build;

import dev.faultline.spectra.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Which modules a build runs.
 *
 * @param selectors as for Maven's {@code -pl}; none for every module
 * @param alsoMake as Maven's {@code -am}. Gradle always builds what a project needs
 * @param onlyNeeded whether to build only those that hold the chosen test classes, and what they
 *     depend on
 */
public record Modules(List<String> selectors, boolean alsoMake, boolean onlyNeeded) {
  public static final Modules ALL = new Modules(List.of(), false, false);

  /** Adds to the command what the tool itself understands. */
  List<String> addTo(List<String> command, BuildTool tool, boolean chosen) {
    if (!selectors.isEmpty() && tool != BuildTool.MAVEN && !chosen) {
      throw new InputException(
          "-pl cannot reach into "
              + command.get(0)
              + ". Choose the modules in the command itself.");
    }
    List<String> whole = new ArrayList<>(command);
    if (!selectors.isEmpty() && tool == BuildTool.MAVEN) {
      whole.addAll(List.of("-pl", String.join(",", selectors)));
      whole.addAll(alsoMake ? List.of("-am") : List.of());
    }
    return whole;
  }

  /** The rest, for the Maven extension and the Gradle script. */
  Map<String, String> settings() {
    return Map.of(
        "modules", String.join("\n", selectors), "onlyNeeded", String.valueOf(onlyNeeded));
  }
}
