package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.label.CriterionLabels;
import dev.faultline.slicer.label.CrossTestLabels;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.label.LaterCriteria;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.result.LineSets;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * Follows dependences back into earlier spans. Each test leaves the cells that were live at its
 * start. Spans are then walked from the last to the first, each once for all who read its cells.
 */
public final class Inheritance {
  private final Lines lines;
  private final LineSets sets;
  private final StaticFacts facts;
  private final WriteHistory history;
  private final InheritedChains chains;
  private final Requests requests = new Requests();
  private final List<ConcurrentTests> concurrent = new ArrayList<>();
  private Readers readers = new Readers();

  /** Replays the span at a position. */
  public interface Spans {
    Execution replay(int position) throws TraceException;
  }

  public Inheritance(Lines lines, LineSets sets, StaticFacts facts, WriteHistory history) {
    this.lines = lines;
    this.sets = sets;
    this.facts = facts;
    this.history = history;
    this.chains = new InheritedChains(facts, history);
  }

  public synchronized void add(
      int position, SlicedTest test, BackwardPass pass, CriterionLabels own) {
    int first = readers.add(test);
    TIntObjectHashMap<int[]> members = new TIntObjectHashMap<>();
    IntFunction<int[]> bits =
        label -> {
          if (!members.containsKey(label)) {
            members.put(label, Readers.bitsOf(own, label, first, test));
          }
          return members.get(label);
        };
    LaterCriteria failed = test.failed() ? readers.failedFrom(first) : LaterCriteria.NONE;
    IntFunction<LaterCriteria> failures =
        label -> LaterCriteria.of(new TIntArrayList(bits.apply(label))).intersection(failed);
    SpanBorder border = new SpanBorder(pass);
    border.forEachLiveIn(
        (cell, label) -> {
          int writer = history.lastWriter(cell, position);
          if (writer != WriteHistory.NONE) {
            requests.ask(writer, cell, bits.apply(label));
          }
          if (test.failed()) {
            checkCutSpans(
                writer, position, span -> span.mayHaveWritten(cell), failures.apply(label));
          }
        });
    if (test.failed()) {
      border.forEachSkippedWrite(
          history,
          position,
          (span, cell, label) -> requests.ask(span, cell, failures.apply(label)));
      checkOrderAndLinks(test, position, pass, failures, failed);
      border.forEachFieldOfUnknownOrigin(
          (cell, label) ->
              checkCutSpans(
                  0, position, span -> span.mayHaveInitialized(cell), failures.apply(label)));
    }
    if (test.failed()
        && pass.state.execution.span.has(TraceFormat.HEAD_CUT | TraceFormat.TAIL_CUT)) {
      requests.askWhole(position, failed);
    } else if (test.failed() && pass.state.execution.isCut()) {
      unrecorded(position, "", failed);
    }
  }

  /** The history may lack the links of what a failure read, or the true order of its writes. */
  private void checkOrderAndLinks(
      SlicedTest test,
      int position,
      BackwardPass pass,
      IntFunction<LaterCriteria> failures,
      LaterCriteria failed) {
    SpanBorder border = new SpanBorder(pass);
    if (history.lacksLinksAt(position)) {
      border.forEachLiveIn(
          (cell, label) -> {
            if (cell.object() > 0 && !cell.isField() && !failures.apply(label).isEmpty()) {
              test.addGap(Gap.OLD_LINKS, "");
            }
          });
    }
    if (!pass.state.execution.span.concurrent.isEmpty()) {
      ConcurrentTests beside = new ConcurrentTests(test, position, pass.state.execution, failed);
      border.forEachLiveIn((cell, label) -> beside.read(cell, failures.apply(label)));
      concurrent.add(beside);
    }
  }

  /** A failure that reads what a span may have written without events can depend on all of it. */
  private void checkCutSpans(
      int from, int before, Predicate<CutSpan> wrote, LaterCriteria failures) {
    if (failures.isEmpty()) {
      return;
    }
    history
        .cutSpans(from, before)
        .forEach(
            (position, span) -> {
              if (wrote.test(span)) {
                unrecorded(position, span.name, failures);
              }
            });
  }

  private void unrecorded(int position, String name, LaterCriteria later) {
    readers.forEachTest(
        later,
        test ->
            test.addGap(Gap.OTHER_WRITES, name.isEmpty() ? "a fixture or another thread" : name));
    requests.askWhole(position, later);
  }

  public synchronized void addChains(int position, SlicedTest test, ChainPass pass) {
    chains.add(position, test, pass);
  }

  public synchronized void resolve(Spans spans, Consumer<String> warn) {
    concurrent.forEach(each -> each.resolve(history, requests));
    concurrent.clear();
    if (!requests.isEmpty()) {
      CrossTestLabels labels = new CrossTestLabels(readers.failedFrom(0));
      for (var last = requests.pollLast(); last != null; last = requests.pollLast()) {
        try {
          walk(spans, last.getKey(), last.getValue(), labels);
        } catch (TraceException | RuntimeException e) {
          warn.accept("Some inherited lines may be missing: " + e);
          for (Requests.LiveOut out : last.getValue().cells.values()) {
            readers.forEachTest(out.readers(), test -> test.addGap(Gap.ANALYSIS, ""));
          }
        }
      }
      new InheritedLines(lines, sets, readers.criteria()).assign(labels.byLine());
    }
    readers = new Readers();
  }

  private void walk(Spans spans, int position, Requests.OfSpan asked, CrossTestLabels labels)
      throws TraceException {
    labels.nextPass();
    if (!asked.whole.isEmpty()) {
      CutSpan span = Objects.requireNonNull(history.cutSpans(position, position + 1).get(position));
      int label = labels.labelOf(asked.whole);
      Arrays.stream(span.lines).forEach(line -> labels.visit(line, Labels.NO_INSTANCE, label));
      // These are only guesses, so they make no further span suspect.
      history.inputsOf(span).forEach(cell -> passOn(cell, position, asked.whole));
    }
    if (asked.cells.isEmpty()) {
      return;
    }
    Map<Cell, Integer> liveOut = new TreeMap<>();
    asked.cells.forEach((cell, out) -> liveOut.put(cell, labels.labelOf(out.readers())));
    boolean failure =
        liveOut.values().stream().anyMatch(label -> labels.relevantToFailures(label) != 0);
    Execution execution = spans.replay(position);
    BackwardPass pass =
        new BackwardPass(execution, facts, labels, CriteriaScope.ofEarlierSpan(failure));
    SpanBorder border = new SpanBorder(pass);
    liveOut.forEach(
        (cell, label) -> {
          if (!border.addLiveOut(cell, label)) {
            forward(cell, position, label, labels);
          }
        });
    pass.run();
    border.forEachLiveIn((cell, label) -> forward(cell, position, label, labels));
    border.forEachSkippedWrite(
        history,
        position,
        (span, cell, label) -> requests.ask(span, cell, labels.criteriaOf(label)));
    chains.walk(execution, position);
  }

  private void forward(Cell cell, int position, int label, CrossTestLabels labels) {
    int writer = passOn(cell, position, labels.criteriaOf(label));
    checkCutSpans(
        writer,
        position,
        span -> span.mayHaveWritten(cell),
        labels.criteriaOf(labels.ofFailures(label)));
  }

  /** Returns the position of the cell's last writer. */
  private int passOn(Cell cell, int position, LaterCriteria later) {
    int writer = history.lastWriter(cell, position);
    requests.ask(writer, cell, later);
    return writer;
  }
}
