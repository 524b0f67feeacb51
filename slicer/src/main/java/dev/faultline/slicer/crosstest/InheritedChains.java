package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.label.ChainLink;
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

  void add(int position, SlicedTest test, ChainPass pass) {
    tests.put(position, test);
    passOn(position, position, pass);
  }

  /** Asks the earlier spans that wrote what a pass left live, or that could have and did not. */
  private void passOn(int test, int position, ChainPass pass) {
    pass.border.forEachLiveIn(
        (cell, label) -> forward(test, position, cell, pass.labels.link(label)));
    pass.border.forEachSkippedWrite(
        history, position, (span, cell, label) -> ask(test, span, cell, pass.labels.link(label)));
  }

  private void forward(int test, int position, Cell cell, ChainLink link) {
    int writer = history.lastWriter(cell, position);
    if (writer != WriteHistory.NONE) {
      ask(test, writer, cell, link);
    }
  }

  private void ask(int test, int span, Cell cell, ChainLink link) {
    pending
        .computeIfAbsent(span, key -> new TreeMap<>())
        .computeIfAbsent(test, key -> new TreeMap<>())
        .merge(cell, link, (a, b) -> b.cost < a.cost ? b : a);
  }

  void walk(Execution execution, int position) {
    Map<Integer, Map<Cell, ChainLink>> byTest = pending.remove(position);
    if (byTest == null) {
      return;
    }
    byTest.forEach(
        (test, cells) -> {
          if (walked + execution.events.size() > MAX_EVENTS) {
            cells.forEach((cell, link) -> forward(test, position, cell, link));
            return;
          }
          walked += execution.events.size();
          ChainPass pass =
              new ChainPass(execution, facts, CriteriaScope.ofEarlierSpan(true), line -> true);
          cells.forEach(
              (cell, link) -> {
                if (!pass.border.addLiveOut(cell, pass.labels.adopt(link))) {
                  forward(test, position, cell, link);
                }
              });
          pass.run(Objects.requireNonNull(tests.get(test)));
          passOn(test, position, pass);
        });
  }
}
