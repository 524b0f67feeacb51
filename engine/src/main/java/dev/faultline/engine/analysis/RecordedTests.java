package dev.faultline.engine.analysis;

import com.google.common.base.Suppliers;
import dev.faultline.engine.masks.Masks;
import dev.faultline.slicer.JvmSlicer;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.recording.UnmaskedRecording;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.recording.ChainValues;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.store.RecordingFile;
import dev.faultline.trace.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The tests of which an analysis makes recordings.
 *
 * @param chosen picks them among the rows of the analysis
 * @param withoutValues why traces that hold no values do not, for people
 * @param shared whether the tests share their JVM only to save time, and can each run alone
 */
public record RecordedTests(
    Function<Result, List<Row>> chosen, Masks masks, String withoutValues, boolean shared) {
  /** The most tests that one analysis records, and so one run. */
  public static final int LIMIT = 20;

  /** A test that shares its name with another has lost its suffix when it runs alone. */
  public RecordedTests named(List<String> ids, String reason) {
    return new RecordedTests(
        result ->
            result.rows().stream()
                .filter(
                    row ->
                        ids.stream()
                            .anyMatch(id -> id.equals(row.id()) || id.startsWith(row.id() + "[")))
                .limit(LIMIT)
                .toList(),
        masks,
        reason,
        shared);
  }

  public RecordedTests shared(boolean onlyToSaveTime) {
    return new RecordedTests(chosen, masks, withoutValues, onlyToSaveTime);
  }

  /** Leaves out the tests whose recordings would be thrown away. */
  public RecordedTests without(BiPredicate<Result, Row> useless) {
    return new RecordedTests(
        result -> chosen.apply(result).stream().filter(row -> !useless.test(result, row)).toList(),
        masks,
        withoutValues,
        shared);
  }

  /** A test that a JVM's slicer can record, with the links behind the steps of its row. */
  record Candidate(JvmSlicer jvm, SlicedTest test, List<ChainLink> links) {}

  /** Gives the chosen rows their recordings, and the steps of their chains what those saw. */
  Result addTo(Result result, Map<String, Candidate> candidates, Elements elements) {
    Map<String, Row> recorded = new HashMap<>();
    for (Row row : chosen.apply(result)) {
      Candidate candidate = Objects.requireNonNull(candidates.get(row.id()));
      candidate
          .jvm
          .record(candidate.test, elements::location)
          .filter(unmasked -> !shared || !followsAnExchange(unmasked))
          .ifPresent(unmasked -> recorded.put(row.id(), with(unmasked, row, candidate.links)));
    }
    return recorded.isEmpty()
        ? result
        : result.withRows(
            result.rows().stream().map(row -> recorded.getOrDefault(row.id(), row)).toList());
  }

  /**
   * An earlier test's process or socket could have changed any file. So it would mask what this
   * test reads, under the wrong origin and for the rest of the run.
   */
  private static boolean followsAnExchange(UnmaskedRecording unmasked) {
    Recording recording = unmasked.recording();
    return unmasked.readers().entrySet().stream()
        .filter(reader -> recording.call(recording.frame(reader.getKey())).origin().contains("#"))
        .flatMap(reader -> reader.getValue().stream())
        .anyMatch(input -> input.kind == Input.Kind.PROCESS || input.kind == Input.Kind.SOCKET);
  }

  private Row with(UnmaskedRecording unmasked, Row row, List<ChainLink> links) {
    Recording recording = unmasked.hasValues() ? masks.apply(unmasked) : unmasked.recording();
    // A passing test has no chains, and the index of a long one takes a while.
    Supplier<ChainValues> values =
        Suppliers.memoize(() -> new ChainValues(recording, row.failure()));
    List<Step> steps = new ArrayList<>(row.chains());
    for (int i = 0; i < steps.size(); i++) {
      Integer instance = unmasked.instances().get(links.get(i));
      if (instance != null) {
        steps.set(i, steps.get(i).with(values.get().of(steps.get(i), instance)));
      }
    }
    return row.withChains(steps)
        .with(
            Fact.RECORDING,
            RecordingFile.pack(recording, unmasked.hasValues() ? "" : withoutValues));
  }
}
