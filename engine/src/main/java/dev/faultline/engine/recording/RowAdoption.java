package dev.faultline.engine.recording;

import com.google.common.collect.Maps;
import dev.faultline.engine.analysis.RecordedTests;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.PackedRecording;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Gives failing rows what a second run found: its slices, chains and recording, and the message
 * that goes with its values. Their outcomes and hit sets stay those of the suite's run.
 */
final class RowAdoption {
  private final Result first;
  private final Map<String, Row> adopted = new HashMap<>();
  private final Map<String, SourceFile> sources;

  RowAdoption(Result first) {
    this.first = first;
    this.sources = new HashMap<>(first.sources());
  }

  Result first() {
    return first;
  }

  boolean isAdopted(Row row) {
    return adopted.containsKey(row.id());
  }

  /** The earlier tests into which a row's chains lead. */
  static List<String> testsInheritedFrom(Row row) {
    return row.chains().stream()
        .map(Step::origin)
        .filter(origin -> origin.contains("#"))
        .distinct()
        .toList();
  }

  /** A class initializer does not count, since it would run for the test alone too. */
  static boolean dependsOnOtherTests(Result result, Row row) {
    Map<String, Row> byId = Maps.uniqueIndex(result.rows(), Row::id);
    Map<Location, Integer> elements = indicesOf(result);
    return row.chains().stream()
        .anyMatch(
            step -> {
              Row other = byId.get(step.origin());
              Integer element = elements.get(step.location());
              return other != null
                  && (element == null
                      ? result.sources().containsKey(step.location().file())
                      : other.hit().contains(element));
            });
  }

  private static Map<Location, Integer> indicesOf(Result result) {
    Map<Location, Integer> indices = new HashMap<>();
    result.elements().forEach(element -> indices.put(element.location(), indices.size()));
    return indices;
  }

  /** {@code alone} tells that no other test ran first on its behalf. */
  void adopt(Row row, Result from, Row again, boolean alone) {
    Row second = again;
    if (!from.elements().equals(first.elements())) {
      Map<Location, Integer> indices = indicesOf(first);
      second =
          again
              .withHit(ElementSet.EMPTY, Counts.UNKNOWN)
              .renumbered(
                  set ->
                      ElementSet.of(
                          IntStream.of(set.toArray())
                              .map(
                                  at ->
                                      indices.getOrDefault(from.elements().get(at).location(), -1))
                              .filter(at -> at >= 0)
                              .toArray()));
    }
    Row sliced =
        row.withStatus(second.status(), second.approximations(), second.reason())
            .withSlices(second.slice(), second.criteria())
            .withSlices(slice -> within(row.hit(), slice));
    if (!alone && row.status() == Status.COMPLETE) {
      // What an earlier test failed to undo may be the fault, and that test has not run this time.
      sliced =
          sliced.withSlices(
              slice ->
                  slice.union(
                      new Slice(ElementSet.EMPTY, ElementSet.EMPTY, row.slice().inherited())));
    }
    // A passing test is recorded only to be asked about, which must not change any rank.
    boolean stays =
        !row.failed() || (row.status() == Status.COMPLETE && second.status() != Status.COMPLETE);
    adopted.put(
        row.id(),
        (stays ? row : sliced)
            .withFailure(second.failure())
            .withChains(second.chains())
            .with(Fact.NEAR_MISSES, second.nearMisses())
            .with(Fact.CHANCE, second.facts().get(Fact.CHANCE))
            .with(
                Fact.RECORDING,
                second.recording().exists()
                    ? second.recording()
                    : PackedRecording.missing(whyNot(from))));
    from.sources().forEach(sources::putIfAbsent);
  }

  private static String whyNot(Result from) {
    return from.warnings().stream()
        .filter(warning -> warning.contains("could not be"))
        .map(warning -> "its trace could not be analyzed (" + warning + ")")
        .findFirst()
        .orElse("only " + RecordedTests.LIMIT + " failing tests are recorded");
  }

  /** What the test ran only in one of the two runs moves between its slice and its inheritance. */
  private static Slice within(ElementSet hit, Slice slice) {
    ElementSet lines = slice.lines().union(slice.inherited());
    return new Slice(
        lines.intersection(hit),
        slice.relevant().union(lines).intersection(hit),
        lines.union(slice.relevant()).minus(hit));
  }

  /** {@code reason} tells why a failing row that adopted nothing has no values. */
  Result result(Function<Row, String> reason) {
    return first
        .withSources(sources)
        .withRows(
            first.rows().stream()
                .map(
                    row ->
                        row.failed() && !row.recording().exists() && !isAdopted(row)
                            ? row.with(Fact.RECORDING, PackedRecording.missing(reason.apply(row)))
                            : adopted.getOrDefault(row.id(), row))
                .toList());
  }
}
