package dev.faultline.report.terminal;

import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a result's tests ended, and how far their slices can be trusted.
 *
 * @param ran every test that was not skipped
 */
public record Census(List<Row> ran, int skipped, Partial partial) {
  private static final int NAMED_TESTS = 3;
  private static final int NAMED_REASONS = 5;

  public static Census of(Result result) {
    List<Row> ran = result.rows().stream().filter(row -> row.outcome() != Outcome.SKIPPED).toList();
    return new Census(ran, result.rows().size() - ran.size(), result.facts().get(Fact.PARTIAL));
  }

  public List<Row> failed() {
    return ran.stream().filter(Row::failed).toList();
  }

  public int passed() {
    return ran.size() - failed().size();
  }

  public List<Row> with(Status status) {
    return ran.stream().filter(row -> row.status() == status).toList();
  }

  /** Such as {@code 3 tests: 1 failed, 2 passed}. */
  public String outcomes() {
    if (ran.isEmpty() && !partial.leftOut().isEmpty()) {
      return Numbers.count(partial.leftOut().size(), "test") + " passed, and none was traced.";
    }
    return Numbers.count(ran.size() + skipped, "test")
        + ": "
        + Numbers.grouped(failed().size())
        + " failed, "
        + Numbers.grouped(passed())
        + " passed"
        + (skipped == 0 ? "" : ", " + Numbers.grouped(skipped) + " skipped")
        + scope();
  }

  private String scope() {
    if (partial.equals(Partial.WHOLE)) {
      return "";
    }
    int leftOut = partial.leftOut().size();
    return " (only "
        + Numbers.count(partial.classes().size(), "test class")
        + " ran"
        + (leftOut == 0 ? ")" : ", less " + Numbers.count(leftOut, "passing test") + ")");
  }

  /** Such as {@code 2 approximate}, for each status other than {@code complete}. */
  List<String> statusCounts() {
    return Stream.of(Status.APPROXIMATE, Status.NO_CRITERION, Status.NOT_SLICED)
        .filter(status -> !with(status).isEmpty())
        .map(status -> Numbers.grouped(with(status).size()) + " " + status.label())
        .toList();
  }

  /** A sentence for each status other than {@code complete} that some test has. */
  public List<String> statuses() {
    List<String> notes = new ArrayList<>();
    Map<String, List<Row>> byReason =
        with(Status.APPROXIMATE).stream()
            .collect(Collectors.groupingBy(Row::reason, TreeMap::new, Collectors.toList()));
    if (byReason.size() > NAMED_REASONS) {
      notes.add(
          note(with(Status.APPROXIMATE), "approximate (export --format jsonl has the reasons)"));
    } else {
      byReason.forEach((reason, rows) -> notes.add(note(rows, "approximate (" + reason + ")")));
    }
    if (!with(Status.NO_CRITERION).isEmpty()) {
      notes.add(
          note(
              with(Status.NO_CRITERION),
              "no-criterion (nothing is checked, so the slice is empty)"));
    }
    int notSliced = with(Status.NOT_SLICED).size();
    if (notSliced > 0) {
      notes.add(Numbers.count(notSliced, "test") + " not-sliced (only coverage is known)");
    }
    return notes;
  }

  private static String note(List<Row> rows, String status) {
    String names =
        rows.stream()
            .limit(NAMED_TESTS)
            .map(row -> PlainText.line(row.id(), 100))
            .collect(Collectors.joining(", "));
    int more = rows.size() - NAMED_TESTS;
    return Numbers.count(rows.size(), "test")
        + " "
        + status
        + ": "
        + names
        + (more > 0 ? " and " + Numbers.grouped(more) + " more" : "");
  }
}
