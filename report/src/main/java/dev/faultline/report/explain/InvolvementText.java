package dev.faultline.report.explain;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.sbfl.diagnosis.Involvement;
import dev.faultline.sbfl.diagnosis.LineExplanation;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says in sentences what a line has to do with the failures, or with one test. */
final class InvolvementText {
  private InvolvementText() {}

  /** The explanation's test counts only if the user asked for it. */
  static List<String> on(LineExplanation line, Result result, boolean asked) {
    List<String> sentences = new ArrayList<>();
    if (line.element() >= 0) {
      sentences.addAll(on(line.element(), result, line.test().filter(test -> asked)));
    } else if (!line.standings().isEmpty()) {
      sentences.add("It runs no instruction, but declares something that a failure depends on.");
    }
    if (line.changed()) {
      sentences.add("It has changed since " + result.changes().ref() + ".");
    }
    line.inGroup()
        .ifPresent(
            rank ->
                sentences.add(
                    "It ranks "
                        + Numbers.rank(rank.suspect().rank())
                        + " in group "
                        + rank.group()
                        + " of "
                        + rank.groups()
                        + "."));
    return sentences;
  }

  private static List<String> on(int element, Result result, Optional<Row> test) {
    List<Row> failed = result.rows().stream().filter(Row::failed).toList();
    List<String> sentences = new ArrayList<>();
    if (test.isPresent()) {
      sentences.add(
          sentence(Involvement.of(test.get(), element), "this test", List.of(test.get())));
    } else if (failed.isEmpty()) {
      sentences.add(result.withoutFailures());
    } else {
      Map<Involvement, List<Row>> byKind =
          failed.stream()
              .collect(
                  Collectors.groupingBy(
                      row -> Involvement.of(row, element), TreeMap::new, Collectors.toList()));
      byKind.forEach(
          (kind, rows) -> sentences.add(sentence(kind, tests(rows.size(), failed.size()), rows)));
    }
    List<Row> scope = test.map(List::of).orElse(failed);
    if (result.outside().contains(element)
        && scope.stream().allMatch(row -> Involvement.of(row, element) == Involvement.NONE)) {
      sentences.add("It ran in a class initializer or a class-level fixture.");
    }
    return sentences;
  }

  private static String tests(long count, int failed) {
    if (count < failed) {
      return Numbers.grouped(count) + " of " + Numbers.count(failed, "failing test");
    }
    return failed == 1 ? "the failing test" : "all " + Numbers.count(failed, "failing test");
  }

  private static String sentence(Involvement involvement, String tests, List<Row> rows) {
    return switch (involvement) {
      case SLICE -> "It is in the slice of " + tests + ".";
      case RELEVANT ->
          "In " + tests + ", it is not in the slice, but could have changed what was checked.";
      case INHERITED -> "It ran earlier, and left state that a check of " + tests + " depends on.";
      case HELD -> "In " + tests + ", only checks that held depend on it.";
      case UNSLICED ->
          "It ran in "
              + tests
              + (rows.stream().anyMatch(row -> row.status() == Status.APPROXIMATE)
                  ? ", with only an approximate slice, so it may have mattered."
                  : ", with no slice to rule it out.");
      case RULED_OUT -> "It ran in " + tests + ", but is not in the slice: no check depends on it.";
      case NONE -> "It did not run in " + tests.replaceFirst("^all", "any of the") + ".";
    };
  }
}
