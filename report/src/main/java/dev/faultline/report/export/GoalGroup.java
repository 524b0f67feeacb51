package dev.faultline.report.export;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The coverage goals of a program, a package, a file, a class or a method. */
record GoalGroup(
    List<Goal<Element>> lines, List<Goal<Element>> methods, List<Goal<Branch>> branches) {
  /** By the directory of the package path, which is empty for the default package. */
  Map<String, GoalGroup> byPackage() {
    return by((line, method) -> line.packagePath().replaceFirst("/?[^/]*$", ""));
  }

  /** By the folder that tells files of one package path apart. It is empty for all other files. */
  Map<String, GoalGroup> byFolder() {
    return by((line, method) -> line.folder());
  }

  Map<String, GoalGroup> byFile() {
    return by((line, method) -> line.file());
  }

  Map<String, GoalGroup> byClass() {
    return by((line, method) -> method.className());
  }

  Map<Method, GoalGroup> byMethod() {
    return by((line, method) -> method);
  }

  /** The sum of the methods' cyclomatic complexities. */
  int complexity() {
    return methods.size() + branches.size() - Decision.of(branches).size();
  }

  /** Only of use inside one file. */
  Map<Integer, List<Goal<Branch>>> branchesByLine() {
    return branches.stream()
        .collect(Collectors.groupingBy(branch -> branch.what().location().line()));
  }

  private <K> Map<K, GoalGroup> by(BiFunction<Location, Method, K> key) {
    Map<K, GoalGroup> parts = new LinkedHashMap<>();
    BiFunction<Location, Method, GoalGroup> part =
        (line, method) ->
            parts.computeIfAbsent(
                key.apply(line, method),
                unseen -> new GoalGroup(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    lines.forEach(goal -> part.apply(goal.what().location(), goal.what().method()).lines.add(goal));
    methods.forEach(
        goal -> part.apply(goal.what().location(), goal.what().method()).methods.add(goal));
    branches.forEach(
        goal -> part.apply(goal.what().location(), goal.what().method()).branches.add(goal));
    return parts;
  }
}
