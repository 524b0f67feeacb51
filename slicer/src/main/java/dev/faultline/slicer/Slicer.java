package dev.faultline.slicer;

import dev.faultline.slicer.code.CodeBase;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.model.Models;
import dev.faultline.slicer.replay.Execution;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** What the traces of all JVMs that ran one build of a project have in common. Thread-safe. */
public final class Slicer {
  public final CodeBase code;
  final Models models;
  final SideEffects sideEffects;
  final BiConsumer<Execution, SlicedTest> observer;
  private final Map<LineSet, LineSet> sets = new ConcurrentHashMap<>();

  /**
   * Makes a slicer.
   *
   * @param assertions globs on {@code pkg.Class#method} for the project's own assertions
   * @param observer sees every span once, on any thread, right after its forward pass; it sees a
   *     JVM's spans in order
   */
  public Slicer(
      CodeBase code, List<String> assertions, BiConsumer<Execution, SlicedTest> observer) {
    this.code = code;
    this.models = new Models(assertions);
    this.sideEffects = new SideEffects(code, models);
    this.observer = observer;
  }

  /** Many tests have equal sets, so each is kept once. */
  LineSet intern(int[] ascending) {
    LineSet set = new LineSet(ascending);
    LineSet known = sets.putIfAbsent(set, set);
    return known == null ? set : known;
  }
}
