package dev.faultline.spectra.coverage;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What a suite can be asked to cover. */
public enum CoverageCriterion {
  LINE,
  BRANCH,
  METHOD,
  /** Lines in the slice or the inherited set of any criterion of a test. */
  CHECKED,
  /** As {@link #CHECKED}, from assertion calls alone. */
  ASSERTED,
  DEF_USE;

  /** The goals, each at the line and method it counts for; empty if the result lacks the data. */
  public Optional<Goals<Element>> goals(Result result) {
    Structure structure = result.structure();
    return switch (this) {
      case LINE -> Optional.of(lines(result, Row::hit, result.outside()));
      case CHECKED -> sliced(result, row -> checkedBy(row.slice()));
      case ASSERTED -> sliced(result, CoverageCriterion::assertedBy);
      case METHOD -> Optional.ofNullable(structure.methods()).or(() -> methodsFromLines(result));
      case BRANCH ->
          Optional.ofNullable(structure.branches())
              .map(goals -> placed(goals, side -> new Element(side.location(), side.method())));
      case DEF_USE ->
          Optional.ofNullable(structure.defUse())
              .map(defUse -> placed(defUse.pairs(), pair -> pair.use().element()));
    };
  }

  /** The spelling in every output. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static ElementSet checkedBy(Slice slice) {
    return slice.lines().union(slice.inherited());
  }

  private static ElementSet assertedBy(Row row) {
    return row.criteria().stream()
        .filter(criterion -> criterion.kind() == Criterion.Kind.ASSERTION)
        .map(criterion -> checkedBy(criterion.slice()))
        .reduce(ElementSet.EMPTY, ElementSet::union);
  }

  private static Optional<Goals<Element>> sliced(Result result, Function<Row, ElementSet> set) {
    return Covered.hasSlices(result)
        ? Optional.of(lines(result, set, ElementSet.EMPTY))
        : Optional.empty();
  }

  private static Goals<Element> lines(
      Result result, Function<Row, ElementSet> set, ElementSet outside) {
    return rolledUp(result, element -> element, set, outside);
  }

  private static Optional<Goals<Element>> methodsFromLines(Result result) {
    return result.elements().stream().anyMatch(element -> element.method().name().isEmpty())
        ? Optional.empty()
        : Optional.of(rolledUp(result, Element::distinctMethod, Row::hit, result.outside()));
  }

  /** One goal for each key, at its first line, and none for generated lines. */
  private static Goals<Element> rolledUp(
      Result result,
      Function<Element, Object> key,
      Function<Row, ElementSet> set,
      ElementSet outside) {
    List<Element> goals = new ArrayList<>();
    Map<Object, Integer> indices = new HashMap<>();
    int[] goalOf = new int[result.elements().size()];
    for (int i = 0; i < goalOf.length; i++) {
      Element element = result.elements().get(i);
      if (result.structure().generated().contains(i)) {
        goalOf[i] = -1;
      } else {
        goalOf[i] = indices.computeIfAbsent(key.apply(element), unseen -> goals.size());
        if (goalOf[i] == goals.size()) {
          goals.add(element);
        }
      }
    }
    Map<String, ElementSet> byTest = new HashMap<>();
    for (Row row : result.rows()) {
      byTest.put(row.id(), set.apply(row).renumbered(goalOf));
    }
    return new Goals<>(goals, byTest, outside.renumbered(goalOf));
  }

  private static <T> Goals<Element> placed(Goals<T> goals, Function<T, Element> place) {
    return new Goals<>(goals.all().stream().map(place).toList(), goals.byTest(), goals.outside());
  }
}
