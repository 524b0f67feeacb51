package dev.faultline.spectra.coverage;

import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Every criterion that a result has data for, in total and by part.
 *
 * @param methods by {@code binary.ClassName#method(ParameterTypes)}
 * @param unchecked the {@link UncheckedLines} by method, most lines first
 * @param approximateTests how many tests have a slice that errs on the large side
 * @param unslicedTests how many tests add nothing to checked coverage, because they were not sliced
 */
public record Coverage(
    Map<CoverageCriterion, Ratio> total,
    SortedMap<String, Map<CoverageCriterion, Ratio>> packages,
    SortedMap<String, Map<CoverageCriterion, Ratio>> classes,
    SortedMap<String, Map<CoverageCriterion, Ratio>> methods,
    List<Unchecked> unchecked,
    List<String> testsWithoutOracle,
    int approximateTests,
    int unslicedTests,
    @Nullable DefUseCoverage defUse) {
  /** The unchecked lines of one method. */
  public record Unchecked(String method, String file, List<Integer> lines) {}

  public static Coverage of(Result result) {
    Map<CoverageCriterion, Ratio> total = new EnumMap<>(CoverageCriterion.class);
    Map<String, Map<CoverageCriterion, Ratio>> packages = new HashMap<>();
    Map<String, Map<CoverageCriterion, Ratio>> classes = new HashMap<>();
    Map<String, Map<CoverageCriterion, Ratio>> methods = new HashMap<>();
    Map<Method, String> labels = new HashMap<>();
    Map<String, String> packageNames = new HashMap<>();
    Result suite = WholeSuite.of(result);
    for (CoverageCriterion criterion : CoverageCriterion.values()) {
      Optional<Goals<Element>> goals = criterion.goals(suite);
      if (goals.isPresent()) {
        List<Element> all = goals.get().all();
        BitSet reached = goals.get().reached();
        total.put(criterion, new Ratio(reached.cardinality(), all.size()));
        for (int i = 0; i < all.size(); i++) {
          Method method = all.get(i).distinctMethod();
          count(
              packages,
              packageNames.computeIfAbsent(
                  all.get(i).location().packagePath(), Coverage::packageOf),
              criterion,
              reached.get(i));
          count(classes, method.className(), criterion, reached.get(i));
          count(
              methods,
              labels.computeIfAbsent(method, Method::signature),
              criterion,
              reached.get(i));
        }
      }
    }
    DefUse defUse = result.structure().defUse();
    return new Coverage(
        total,
        new TreeMap<>(packages),
        new TreeMap<>(classes),
        new TreeMap<>(methods),
        uncheckedLines(result),
        tests(result, Status.NO_CRITERION),
        tests(result, Status.APPROXIMATE).size(),
        tests(result, Status.NOT_SLICED).size(),
        defUse == null ? null : DefUseCoverage.of(defUse, classes.values()));
  }

  private static String packageOf(String file) {
    int slash = file.lastIndexOf('/');
    return slash < 0 ? "(default)" : file.substring(0, slash).replace('/', '.');
  }

  private static void count(
      Map<String, Map<CoverageCriterion, Ratio>> parts,
      String part,
      CoverageCriterion criterion,
      boolean reached) {
    Map<CoverageCriterion, Ratio> ratios =
        parts.computeIfAbsent(part, unseen -> new EnumMap<>(CoverageCriterion.class));
    ratios.put(criterion, ratios.getOrDefault(criterion, Ratio.EMPTY).plus(reached));
  }

  private static List<String> tests(Result result, Status status) {
    return result.rows().stream()
        .filter(row -> row.outcome() != Outcome.SKIPPED && row.status() == status)
        .map(Row::id)
        .toList();
  }

  private static List<Unchecked> uncheckedLines(Result result) {
    return Arrays.stream(UncheckedLines.of(result).toArray())
        .mapToObj(result.elements()::get)
        .collect(
            Collectors.groupingBy(Element::distinctMethod, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            lines ->
                new Unchecked(
                    lines.get(0).distinctMethod().signature(),
                    lines.get(0).file(),
                    lines.stream().map(Element::line).toList()))
        .sorted(Comparator.comparingInt(method -> -method.lines().size()))
        .toList();
  }
}
