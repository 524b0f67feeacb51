package dev.faultline.slicer;

import dev.faultline.slicer.criteria.SlicingCriterion;
import dev.faultline.slicer.crosstest.Inheritance;
import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.CriteriaScope.StandIn;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.CriterionLabels;
import dev.faultline.slicer.nearmiss.NearMisses;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.CriterionSlice;
import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.result.LineSet;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.slicer.values.Sightings;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Verdict;
import gnu.trove.list.array.TIntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Slices one test within its own span. One per thread. */
final class TestSlicer {
  private static final Pattern NOT_THROWN =
      Pattern.compile(
          "Expected (an? )?(exception|throwable).*(no exception was thrown|nothing was thrown|was completed successfully)");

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
            stopped ? StandIn.OPEN_FRAMES : standInFor(test.failure),
            methodOf(test.name));
    BackwardPass pass = run(execution, scope);
    // A failure that no statement shows, such as an expected exception that never came.
    for (StandIn standIn : List.of(StandIn.TEST_METHOD, StandIn.ALL_ROOTS)) {
      if (test.failed() && pass.criteria().stream().allMatch(SlicingCriterion::held)) {
        scope = scope.with(standIn);
        pass = run(execution, scope);
      }
    }
    test.criteria = collect(pass.criteria());
    pass.state.gaps.forEach(test::addGap);
    test.unrecorded = slicer.sets.of(execution.linesBeforeTheTrace());
    inheritance.add(position, test, pass, labels);
    if (test.failed()) {
      ChainLabels chains = new ChainLabels("");
      BackwardPass again = new BackwardPass(execution, facts, chains, scope);
      NearMisses nearMisses = new NearMisses(again.state, chains, facts.sideEffects());
      again.state.observe(nearMisses);
      again.run();
      test.nearMisses.addAll(nearMisses.found());
      test.addChains(chains.shortest());
      test.sightings = new Sightings();
      test.sightings.add(again, chains, facts);
      if (slicer.forValues) {
        test.sightings.followSecrets(execution, facts, scope);
      }
      inheritance.addChains(position, test, again, chains);
    }
    execution.firstCoarseMethod().ifPresent(method -> test.addGap(Gap.METHOD, method.toString()));
    if (died || execution.span.has(TraceFormat.HEAD_CUT)) {
      test.addGap(died ? Gap.TEST_END : Gap.TRACE_START, "");
    }
    test.markSliced();
  }

  private BackwardPass run(Execution execution, CriteriaScope scope) {
    labels.clear();
    BackwardPass pass = new BackwardPass(execution, facts, labels, scope);
    pass.run();
    return pass;
  }

  /** Spock, Kotest and kotlin.test say that an exception never came long after the code has run. */
  private static StandIn standInFor(String failure) {
    return NOT_THROWN.matcher(failure.lines().findFirst().orElse("")).find()
        ? StandIn.ALL_ROOTS
        : StandIn.NOTHING;
  }

  private static String methodOf(String id) {
    String method = id.substring(id.indexOf('#') + 1);
    return method.contains("[") ? method.substring(0, method.indexOf('[')) : method;
  }

  private List<CriterionSlice> collect(List<SlicingCriterion> criteria) {
    TIntArrayList[] sets = new TIntArrayList[2 * criteria.size()];
    Arrays.setAll(sets, unused -> new TIntArrayList());
    for (int line : slicer.code.lines.production(labels.lines())) {
      labels.forEach(
          labels.labelOf(line),
          (criterion, inSlice) -> {
            sets[2 * criterion + 1].add(line);
            if (inSlice) {
              sets[2 * criterion].add(line);
            }
          });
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
