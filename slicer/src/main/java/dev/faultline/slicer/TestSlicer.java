package dev.faultline.slicer;

import dev.faultline.slicer.criteria.SlicingCriterion;
import dev.faultline.slicer.crosstest.ChainPass;
import dev.faultline.slicer.crosstest.Inheritance;
import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.CriteriaScope.Blamed;
import dev.faultline.slicer.label.CriterionLabels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.CriterionSlice;
import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.result.LineSet;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Verdict;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Slices one test within its own span. One per thread. */
final class TestSlicer {
  private static final Pattern NOT_THROWN =
      Pattern.compile(
          "Expected (an? )?(exception|throwable).*(no exception was thrown|nothing was thrown|was completed successfully)");

  private static final int MAX_CHECKS_APART = 8;

  private final Slicer slicer;
  private final StaticFacts facts;
  private final Inheritance inheritance;
  private final CriterionLabels labels = new CriterionLabels();

  TestSlicer(Slicer slicer, StaticFacts facts, Inheritance inheritance) {
    this.slicer = slicer;
    this.facts = facts;
    this.inheritance = inheritance;
  }

  void slice(Execution execution, int position, SlicedTest test) {
    test.position = position;
    boolean died = test.verdict == Verdict.DIED;
    if (execution.span.has(TraceFormat.TAIL_CUT)) {
      test.addGap(died ? Gap.TEST_AND_TRACE_END : Gap.TRACE_END, "");
      if (!test.failed()) {
        return;
      }
    }
    boolean stopped = died || execution.waiting.timedOut();
    CriteriaScope scope =
        new CriteriaScope(
            test.failed(),
            stopped ? Blamed.OPEN_FRAMES : blamedFor(test.failure),
            methodOf(test.name));
    BackwardPass pass = run(execution, scope);
    // A failure that no statement shows, such as an expected exception that never came.
    for (Blamed blamed : List.of(Blamed.TEST_METHOD, Blamed.ALL_ROOTS)) {
      if (test.failed() && pass.criteria().stream().allMatch(SlicingCriterion::held)) {
        scope = scope.with(blamed);
        pass = run(execution, scope);
      }
    }
    test.criteria = collect(pass.criteria());
    pass.state.gaps.forEach(test::addGap);
    test.unrecorded = slicer.sets.of(execution.linesBeforeTheTrace());
    inheritance.add(position, test, pass, labels);
    test.scope = scope;
    for (IntPredicate checks : failedChecks(pass.criteria())) {
      ChainPass chains = new ChainPass(execution, facts, scope, checks);
      chains.run(test);
      inheritance.addChains(position, test, chains);
    }
    execution.firstUnmappedMethod().ifPresent(method -> test.addGap(Gap.METHOD, method.toString()));
    if (died || execution.span.has(TraceFormat.HEAD_CUT)) {
      test.addGap(died ? Gap.TEST_END : Gap.TRACE_START, "");
    }
    test.markSliced();
  }

  /** Each of a few failed checks, as in {@code assertAll}, gets chains of its own. */
  private static List<IntPredicate> failedChecks(List<SlicingCriterion> criteria) {
    int[] lines =
        criteria.stream()
            .filter(each -> !each.held())
            .mapToInt(SlicingCriterion::line)
            .distinct()
            .toArray();
    return lines.length > MAX_CHECKS_APART
        ? List.of(line -> true)
        : IntStream.of(lines).<IntPredicate>mapToObj(check -> line -> line == check).toList();
  }

  private BackwardPass run(Execution execution, CriteriaScope scope) {
    labels.clear();
    BackwardPass pass = new BackwardPass(execution, facts, labels, scope);
    pass.run();
    return pass;
  }

  /** Spock, Kotest and kotlin.test say that an exception never came long after the code has run. */
  private static Blamed blamedFor(String failure) {
    return NOT_THROWN.matcher(failure.lines().findFirst().orElse("")).find()
        ? Blamed.ALL_ROOTS
        : Blamed.NOTHING;
  }

  private static String methodOf(String id) {
    String method = id.substring(id.indexOf('#') + 1);
    return method.contains("[") ? method.substring(0, method.indexOf('[')) : method;
  }

  /** A criterion's slice has twice its number, and its relevant slice the next. */
  private int[] setsOf(int label) {
    TIntArrayList sets = new TIntArrayList();
    labels.forEach(
        label,
        (criterion, inSlice) -> {
          sets.add(2 * criterion + 1);
          if (inSlice) {
            sets.add(2 * criterion);
          }
        });
    return sets.toArray();
  }

  private List<CriterionSlice> collect(List<SlicingCriterion> criteria) {
    TIntArrayList[] sets = new TIntArrayList[2 * criteria.size()];
    Arrays.setAll(sets, unused -> new TIntArrayList());
    // Most lines share their label with others, and a label's criteria are listed only once.
    TIntObjectHashMap<int[]> places = new TIntObjectHashMap<>();
    for (int line : slicer.code.lines.production(labels.lines())) {
      int label = labels.labelOf(line);
      int[] known = places.get(label);
      if (known == null) {
        known = setsOf(label);
        places.put(label, known);
      }
      for (int set : known) {
        sets[set].add(line);
      }
    }
    List<CriterionSlice> sliced = new ArrayList<>(criteria.size());
    for (int i = 0; i < criteria.size(); i++) {
      LineSet slice = slicer.sets.of(sets[2 * i].toArray());
      sliced.add(
          new CriterionSlice(criteria.get(i), slice, slicer.sets.of(sets[2 * i + 1].toArray())));
    }
    return sliced;
  }
}
