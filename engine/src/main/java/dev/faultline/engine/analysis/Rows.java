package dev.faultline.engine.analysis;

import dev.faultline.slicer.result.CriterionSlice;
import dev.faultline.slicer.result.Extent;
import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.result.LineSet;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.trace.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns sliced tests into rows. What a test ran decides which lines count as inherited. */
final class Rows {
  private final Elements elements;
  private final Path project;

  private final IdentityHashMap<LineSet, ElementSet> sets = new IdentityHashMap<>();
  private final Set<String> ids = new HashSet<>();
  private final Map<String, Integer> repeats = new HashMap<>();

  /** For the test at hand, whose criteria mostly inherit the same lines. */
  private final Map<List<LineSet>, Slice> earlierParts = new HashMap<>();

  /** Parameterised and inherited tests repeat the same slices. */
  private final Map<List<Object>, Slice> slices = new HashMap<>();

  Rows(Elements elements, Path project) {
    this.project = project;
    this.elements = elements;
  }

  Row of(SlicedTest test, Chains chains) {
    boolean skipped = test.verdict == Verdict.SKIPPED;
    ElementSet hit = skipped ? ElementSet.EMPTY : elementsOf(test.hit);
    List<Criterion> criteria = new ArrayList<>();
    Set<Slice> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
    earlierParts.clear();
    // The pass met them from the last to the first.
    for (int i = test.criteria.size() - 1; i >= 0; i--) {
      CriterionSlice each = test.criteria.get(i);
      List<Object> parts =
          List.of(
              each.slice,
              each.earlierSlice,
              each.relevant,
              each.earlierRelevant,
              test.hit,
              test.unrecorded,
              test.extent());
      Slice slice = slices.computeIfAbsent(parts, key -> slice(each, hit, test));
      distinct.add(slice);
      criteria.add(
          new Criterion(
              each.criterion.kind(),
              elements.location(each.criterion.line()),
              each.criterion.held(),
              slice));
    }
    Slice union = widen(Slice.EMPTY, hit, test.extent());
    for (Slice each : distinct) {
      union = union.union(each);
    }

    Row row =
        new Row(
            unique(test.name),
            outcome(test),
            status(test),
            "",
            test.nanos,
            test.failed() ? ReadFiles.in(test.failure, project) : "",
            hit,
            skipped ? Counts.UNKNOWN : counts(test),
            union,
            criteria,
            chains.steps(hit),
            Facts.none());
    if (test.failed()) {
      row = row.with(Fact.CHANCE, test.chance().found(elements::location));
    }
    Gap gap = test.gap();
    row =
        gap == null ? row : row.withStatus(Status.APPROXIMATE, Set.of(gap.cause), test.gapReason());
    return switch (test.verdict) {
      case TIMED_OUT -> row.with(Fact.FAILURE_KIND, FailureKind.TIMEOUT);
      case DIED -> row.with(Fact.FAILURE_KIND, FailureKind.JVM_DEATH);
      default -> row;
    };
  }

  private ElementSet elementsOf(LineSet set) {
    return sets.computeIfAbsent(set, elements::of);
  }

  private Slice slice(CriterionSlice criterion, ElementSet hit, SlicedTest test) {
    ElementSet lines = elementsOf(criterion.slice).intersection(hit);
    lines = test.unrecorded.size() == 0 ? lines : lines.union(elementsOf(test.unrecorded));
    ElementSet own = elementsOf(criterion.relevant);
    ElementSet relevant = own.intersection(hit);
    ElementSet inherited = relevant.size() == own.size() ? ElementSet.EMPTY : own.minus(hit);
    Slice earlier =
        earlierParts.computeIfAbsent(
            List.of(criterion.earlierSlice, criterion.earlierRelevant),
            key -> earlier(criterion, hit));
    return widen(new Slice(lines, relevant, inherited).union(earlier), hit, test.extent());
  }

  private Slice earlier(CriterionSlice criterion, ElementSet hit) {
    ElementSet all = elementsOf(criterion.earlierRelevant);
    return new Slice(
        elementsOf(criterion.earlierSlice).intersection(hit),
        all.intersection(hit),
        all.minus(hit));
  }

  private static Slice widen(Slice slice, ElementSet hit, Extent extent) {
    return switch (extent) {
      case UNKNOWN -> new Slice(hit, hit, slice.inherited());
      case TAIL_ONLY -> new Slice(slice.lines(), hit, slice.inherited());
      case COMPLETE, NOT_SLICED, ALL_INHERITED -> slice;
    };
  }

  static Outcome outcome(SlicedTest test) {
    return test.verdict == Verdict.SKIPPED
        ? Outcome.SKIPPED
        : test.failed() ? Outcome.FAILED : Outcome.PASSED;
  }

  private static Status status(SlicedTest test) {
    return switch (test.extent()) {
      case NOT_SLICED -> Status.NOT_SLICED;
      case COMPLETE -> test.criteria.isEmpty() ? Status.NO_CRITERION : Status.COMPLETE;
      case ALL_INHERITED, TAIL_ONLY, UNKNOWN -> Status.APPROXIMATE;
    };
  }

  private Counts counts(SlicedTest test) {
    long[] pairs = new long[test.hit.size()];
    int size = 0;
    for (int i = 0; i < pairs.length; i++) {
      int element = elements.indexOf(test.hit.get(i));
      if (element >= 0) {
        pairs[size++] = (long) element << 32 | test.counts[i];
      }
    }
    Arrays.sort(pairs, 0, size);
    int[] counts = new int[size];
    int distinct = 0;
    for (int i = 0; i < size; i++) {
      boolean again = i > 0 && pairs[i] >> 32 == pairs[i - 1] >> 32;
      counts[again ? distinct - 1 : distinct++] = (int) pairs[i];
    }
    return Counts.of(Arrays.copyOf(counts, distinct));
  }

  private String unique(String name) {
    String id = name;
    while (!ids.add(id)) {
      id = name + "[" + (repeats.merge(name, 1, Integer::sum) + 1) + "]";
    }
    return id;
  }
}
