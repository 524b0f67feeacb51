package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.label.LaterCriteria;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.result.SlicedTest;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A failed test that ran beside others. Spans are ordered by their ends, which need not be the
 * order of their accesses, so it may have read what any of the others wrote.
 */
final class ConcurrentTests {
  private final SlicedTest test;
  private final int position;
  private final Set<Integer> others;

  /**
   * The long-lived cells that it may have read, with the failed criteria that may depend on each.
   */
  private final Map<Cell, LaterCriteria> cells = new HashMap<>();

  ConcurrentTests(SlicedTest test, int position, Execution execution, LaterCriteria failed) {
    this.test = test;
    this.position = position;
    this.others = execution.span.concurrent;
    // Another test may have come between a write and the read that seems to have seen it.
    execution.heap.oldCellsWritten().forEach(cell -> read(cell, failed.weakened()));
  }

  void read(Cell cell, LaterCriteria failures) {
    if (!failures.isEmpty()) {
      cells.merge(cell, failures, LaterCriteria::union);
    }
  }

  /** Once the others have ended: asks each of them for the cells that it wrote. */
  void resolve(WriteHistory history, Requests requests) {
    for (int other : history.positionsOf(others)) {
      cells.forEach(
          (cell, failures) -> {
            if (history.lastWriter(cell, other + 1) == other) {
              requests.ask(other, cell, failures);
              int before = history.lastWriter(cell, other);
              requests.ask(before == position ? WriteHistory.NONE : before, cell, failures);
              // With one writer the order does not matter, and hidden state is never overwritten.
              if (cell.object() >= 0
                  && (before != WriteHistory.NONE
                      || history.lastWriter(cell, position + 1) == position)) {
                test.addGap(Gap.RACE, "a test that ran at the same time");
              }
            }
          });
    }
  }
}
