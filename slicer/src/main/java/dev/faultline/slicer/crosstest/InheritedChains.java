package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.nearmiss.NearMisses;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.SlicedTest;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Continues the chains of failed tests into earlier spans, one pass per test and span. */
final class InheritedChains {
  /**
   * The events that may be walked in all. Lines beyond that are still inherited, without a chain.
   */
  private static final long MAX_EVENTS = 10_000_000;

  private final StaticFacts facts;
  private final WriteHistory history;
  private final Map<Integer, SlicedTest> tests = new HashMap<>();

  /** By the position of the span to walk, and then by that of the test. */
  private final Map<Integer, Map<Integer, Map<Cell, ChainLink>>> pending = new HashMap<>();

  private long walked;

  InheritedChains(StaticFacts facts, WriteHistory history) {
    this.facts = facts;
    this.history = history;
  }

  void add(int position, SlicedTest test, BackwardPass pass, ChainLabels labels) {
    tests.put(position, test);
    new SpanBorder(pass)
        .forEachLiveIn((cell, label) -> forward(position, position, cell, labels.link(label)));
  }

  private void forward(int test, int position, Cell cell, ChainLink link) {
    int writer = history.lastWriter(cell, position);
    if (writer != WriteHistory.NONE) {
      pending
          .computeIfAbsent(writer, key -> new TreeMap<>())
          .computeIfAbsent(test, key -> new TreeMap<>())
          .merge(cell, link, (a, b) -> b.cost < a.cost ? b : a);
    }
  }

  void walk(Execution execution, int position) {
    Map<Integer, Map<Cell, ChainLink>> byTest = pending.remove(position);
    if (byTest == null) {
      return;
    }
    String name = execution.span.name;
    String origin = name.isEmpty() ? "a class initializer or fixture" : name;
    byTest.forEach(
        (test, cells) -> {
          if (walked + execution.events.size() > MAX_EVENTS) {
            cells.forEach((cell, link) -> forward(test, position, cell, link));
            return;
          }
          walked += execution.events.size();
          ChainLabels labels = new ChainLabels(origin);
          BackwardPass pass =
              new BackwardPass(execution, facts, labels, CriteriaScope.ofEarlierSpan(true));
          cells.forEach(
              (cell, link) -> {
                if (!new SpanBorder(pass).addLiveOut(cell, labels.adopt(link))) {
                  forward(test, position, cell, link);
                }
              });
          NearMisses nearMisses = new NearMisses(pass.state, labels, facts.sideEffects());
          pass.state.observe(nearMisses);
          pass.run();
          SlicedTest failed = Objects.requireNonNull(tests.get(test));
          failed.addChains(labels.shortest());
          failed.nearMisses.addAll(nearMisses.found());
          Objects.requireNonNull(failed.sightings).add(pass, labels, facts);
          new SpanBorder(pass)
              .forEachLiveIn((cell, label) -> forward(test, position, cell, labels.link(label)));
        });
  }
}
