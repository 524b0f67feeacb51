package dev.faultline.engine.rerun;

import dev.faultline.engine.analysis.Watchlist;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import dev.faultline.trace.WatchedValue;
import dev.faultline.trace.Watchpoint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives the steps of chains their values. The failing tests run once more, with a watchpoint at
 * each step and nothing else recorded but how often each line ran.
 */
public final class Values {
  private static final int MAX_TESTS = 200;
  private static final Pattern IDENTITY = Pattern.compile("@\\p{XDigit}+\\b");

  private final Session session;
  private final Tracing tracing;
  private final Watchlist first;
  private final TestOrder tests;
  private final Map<String, Row> done = new HashMap<>();

  private Values(Session session, Tracing tracing, Watchlist first, TestOrder tests) {
    this.session = session;
    this.tracing = tracing;
    this.first = first;
    this.tests = tests;
  }

  /** The result with the values of each failing test that took the same path again. */
  public static Result add(Result result, Session session, Tracing tracing, Watchlist watchlist)
      throws IOException {
    Values values = new Values(session, tracing, watchlist, new TestOrder(result));
    Map<String, Row> wanted = new LinkedHashMap<>();
    result.rows().stream()
        .filter(values::isWanted)
        .limit(MAX_TESTS)
        .forEach(row -> wanted.put(row.id(), row));
    for (Map.Entry<Fork, List<String>> fork :
        session.byFork(List.copyOf(wanted.keySet())).entrySet()) {
      try {
        values.record(fork.getKey(), fork.getValue().stream().map(wanted::get).toList());
      } catch (Inconclusive e) {
        // The chains of these tests are shown without values.
      }
    }
    return result.withRows(
        result.rows().stream().map(row -> values.done.getOrDefault(row.id(), row)).toList());
  }

  /** A test that was stopped would stop somewhere else, and may take long to. */
  private boolean isWanted(Row row) {
    return (row.failureKind() == FailureKind.ASSERTION
            || row.failureKind() == FailureKind.EXCEPTION)
        && first.of(row).filter(entry -> !entry.watchpoints().isEmpty()).isPresent();
  }

  /** First with the few tests whose state they depend on; a cache may call for all earlier ones. */
  private void record(Fork fork, List<Row> failing) throws IOException {
    List<String> few =
        tests.sorted(
            failing.stream().flatMap(row -> Stream.concat(Stream.of(row.id()), watchedTests(row))));
    watch(fork, failing, few);
    List<Row> left =
        failing.stream()
            .filter(
                row ->
                    !done.containsKey(row.id())
                        && row.verdict().kind() != FailureVerdict.Kind.FLAKY)
            .toList();
    if (!left.isEmpty()) {
      Row last = left.get(left.size() - 1);
      List<String> all =
          Stream.concat(tests.before(last, fork).stream(), Stream.of(last.id())).toList();
      if (!few.containsAll(all) && session.hasTimeFor(tests.durationOf(all))) {
        watch(fork, left, all);
      }
    }
  }

  private Stream<String> watchedTests(Row row) {
    return first.of(row).orElseThrow().watchpoints().values().stream()
        .map(watchpoint -> watchpoint.test)
        .filter(tests::contains);
  }

  private void watch(Fork fork, List<Row> failing, List<String> order) throws IOException {
    List<Watchpoint> watchpoints =
        failing.stream()
            .flatMap(row -> first.of(row).orElseThrow().watchpoints().values().stream())
            .toList();
    WatchFile file = WatchFile.write(session.workspace().newPath("watchpoints"), watchpoints);
    Watchlist second = new Watchlist();
    Tracing watching = tracing.again(tracing.agent().watching(file.path()), second);
    Result again = session.launch(fork, launcher -> launcher.trace(tests.inOrder(order), watching));
    Map<Watchpoint, WatchedValue> values = file.values();
    for (Row row : failing) {
      Watchlist.Entry entry = first.of(row).orElseThrow();
      boolean samePath =
          again.rows().stream()
              .filter(other -> other.id().equals(row.id()) && heading(other).equals(heading(row)))
              .anyMatch(
                  other ->
                      second.of(other).filter(seen -> seen.path() == entry.path()).isPresent());
      if (samePath) {
        done.put(row.id(), withValues(row, entry, values));
      }
    }
  }

  /** The exception and its message, without the identity hashes that differ from run to run. */
  static String heading(Row row) {
    return IDENTITY.matcher(row.failure().split("\\R\\tat ", 2)[0]).replaceAll("@");
  }

  private static Row withValues(
      Row row, Watchlist.Entry entry, Map<Watchpoint, WatchedValue> values) {
    ValueFormat format = ValueFormat.forFailure(row.failure());
    List<Step> steps = new ArrayList<>(row.chains());
    entry
        .watchpoints()
        .forEach(
            (index, watchpoint) -> {
              WatchedValue value = values.get(watchpoint);
              Observation seen = steps.get(index).observation();
              if (value != null) {
                steps.set(
                    index,
                    steps
                        .get(index)
                        .with(new Observation(format.of(value), seen.call(), seen.iteration())));
              }
            });
    return row.withChains(steps);
  }
}
