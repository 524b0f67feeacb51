package dev.faultline.slicer;

import dev.faultline.slicer.backward.BackwardPass;
import dev.faultline.slicer.backward.Goal;
import dev.faultline.slicer.backward.Plans;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.Link;
import dev.faultline.slicer.replay.Cell;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.History;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Continues the chains of failed tests into earlier spans, one pass per test and span. */
final class InheritedChains {
  /**
   * The steps that may be walked in all. Lines beyond that are still inherited, without a chain.
   */
  private static final long MAX_STEPS = 10_000_000;

  private final Plans plans;
  private final History history;
  private final Map<Integer, SlicedTest> tests = new HashMap<>();

  /** By the position of the span to walk, and then by that of the test. */
  private final Map<Integer, Map<Integer, Map<Cell, Link>>> pending = new HashMap<>();

  private long steps;

  InheritedChains(Plans plans, History history) {
    this.plans = plans;
    this.history = history;
  }

  void add(int position, SlicedTest test, BackwardPass pass, ChainLabels labels) {
    tests.put(position, test);
    pass.forEachDemand((cell, label) -> forward(position, position, cell, labels.link(label)));
  }

  private void forward(int test, int position, Cell cell, Link link) {
    int writer = history.lastWriter(cell, position);
    if (writer != History.NONE) {
      pending
          .computeIfAbsent(writer, key -> new TreeMap<>())
          .computeIfAbsent(test, key -> new TreeMap<>())
          .merge(cell, link, (a, b) -> b.cost < a.cost ? b : a);
    }
  }

  void walk(Execution execution, int position) {
    Map<Integer, Map<Cell, Link>> byTest = pending.remove(position);
    if (byTest == null) {
      return;
    }
    String name = execution.span.name;
    String origin = name.isEmpty() ? "a class initializer or fixture" : name;
    byTest.forEach(
        (test, demands) -> {
          if (steps + execution.steps.size() > MAX_STEPS) {
            demands.forEach((cell, link) -> forward(test, position, cell, link));
            return;
          }
          steps += execution.steps.size();
          ChainLabels labels = new ChainLabels(origin);
          BackwardPass pass = new BackwardPass(execution, plans, labels, Goal.INHERITANCE);
          demands.forEach(
              (cell, link) -> {
                if (!pass.demand(cell, labels.adopt(link))) {
                  forward(test, position, cell, link);
                }
              });
          pass.run();
          Objects.requireNonNull(tests.get(test)).addChains(labels.shortest());
          pass.forEachDemand((cell, label) -> forward(test, position, cell, labels.link(label)));
        });
  }
}
