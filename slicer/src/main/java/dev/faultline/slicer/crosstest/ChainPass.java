package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.nearmiss.NearMisses;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.SlicedTest;
import java.util.function.IntPredicate;

/** A backward pass over one span that finds a failed test's chains, near misses and chance. */
public final class ChainPass {
  final ChainLabels labels;
  final SpanBorder border;
  private final BackwardPass pass;
  private final StaticFacts facts;

  public ChainPass(
      Execution execution, StaticFacts facts, CriteriaScope scope, IntPredicate checks) {
    this.facts = facts;
    this.labels =
        new ChainLabels(
            execution.span.id, scope.isOfEarlierSpan() ? originOf(execution) : "", checks);
    this.pass = new BackwardPass(execution, facts, labels, scope);
    this.border = new SpanBorder(pass);
  }

  /** What outputs call an earlier span. */
  public static String originOf(Execution earlier) {
    return earlier.span.name.isEmpty() ? "a class initializer or fixture" : earlier.span.name;
  }

  /** Adds what it finds to the test. */
  public void run(SlicedTest test) {
    NearMisses nearMisses = new NearMisses(pass.state, labels, facts.sideEffects());
    InstanceObserver chance = test.chance().in(pass.state, labels);
    pass.state.observe(
        (instance, label) -> {
          nearMisses.see(instance, label);
          chance.see(instance, label);
        });
    pass.run();
    test.addChains(labels.shortest());
    nearMisses.found().forEach(test::addNearMiss);
  }
}
