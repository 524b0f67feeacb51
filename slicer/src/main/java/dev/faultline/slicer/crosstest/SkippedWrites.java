package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Verdict;
import gnu.trove.list.array.TIntArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Finds the spans that could have written what a failure read, and did not. Such a span is no
 * writer of the cell, so following the writes alone would never visit it.
 *
 * <p>Say that test 1 sets {@code mode}, test 2 runs {@code if (dirty) reset();} with a wrong {@code
 * dirty}, and test 3 fails on {@code mode}. The last writer is test 1. The method with the branch
 * can write {@code mode}, and last ran in test 2, which is after that writer. So test 2 is walked
 * too, with {@code mode} live, and the branch is a potential dependence there. Not thread-safe.
 */
final class SkippedWrites {
  private final SideEffects sideEffects;

  /** Per method, the position of its last run before each span that may ask. */
  private final Map<MethodCode, TIntArrayList> runs = new LinkedHashMap<>();

  private final Map<MethodCode, Boolean> deciding = new HashMap<>();

  private int lastAsker;

  SkippedWrites(SideEffects sideEffects) {
    this.sideEffects = sideEffects;
  }

  /** Spans must be added in order. */
  void add(int position, Execution execution) {
    Verdict verdict = execution.span.verdict;
    lastAsker = verdict == Verdict.PASSED ? lastAsker : position;
    boolean threw = verdict != Verdict.PASSED && verdict != Verdict.OUTSIDE;
    MethodCode previous = null;
    for (int site : execution.counts.sites()) {
      MethodCode method = execution.loaded.site(site).method;
      if (method != previous && method.owner.role != Role.LIBRARY && (threw || decides(method))) {
        TIntArrayList positions = runs.computeIfAbsent(method, key -> new TIntArrayList(1));
        if (!positions.isEmpty() && positions.get(positions.size() - 1) >= lastAsker) {
          positions.removeAt(positions.size() - 1);
        }
        positions.add(position);
      }
      previous = method;
    }
  }

  /** Test code that ran straight to its end skipped nothing, and each test has its own. */
  private boolean decides(MethodCode method) {
    return method.owner.role == Role.PRODUCTION
        || deciding.computeIfAbsent(method, SkippedWrites::jumps);
  }

  private static boolean jumps(MethodCode method) {
    for (AbstractInsnNode each : method.node.instructions) {
      if (each instanceof JumpInsnNode) {
        return true;
      }
    }
    return false;
  }

  /**
   * Names each span before a position that could have changed one of some fields.
   *
   * @param writers by a field's id, the position of the earliest of the last writers of its cells
   */
  void forEach(Map<Integer, Integer> writers, int before, ObjIntConsumer<Cell> action) {
    Map<Integer, BitSet> bySpan = new HashMap<>();
    if (writers.isEmpty()) {
      return;
    }
    int earliest = Collections.min(writers.values());
    runs.forEach(
        (method, positions) -> {
          int last = WriteHistory.latest(positions, before);
          if (last >= earliest && last != WriteHistory.NONE) {
            bySpan.computeIfAbsent(last, key -> new BitSet()).or(sideEffects.intendedBy(method));
          }
        });
    bySpan.forEach(
        (span, fields) ->
            writers.forEach(
                (field, writer) -> {
                  if (span >= writer && fields.get(field)) {
                    action.accept(Cell.awaited(field), span);
                  }
                }));
  }
}
