package dev.faultline.slicer;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.LineSets;
import dev.faultline.slicer.result.SlicedTest;
import java.util.List;
import java.util.function.BiConsumer;

/** What the traces of all JVMs that ran one build of a project have in common. Thread-safe. */
public final class Slicer {
  public final CodeBase code;
  final Models models;
  final SideEffects sideEffects;
  final BiConsumer<Execution, SlicedTest> observer;
  final boolean forValues;
  final LineSets sets = new LineSets();

  /**
   * Makes a slicer.
   *
   * @param assertions globs on {@code pkg.Class#method} for the project's own assertions
   * @param observer sees every span once, on any thread, right after its forward pass; it sees a
   *     JVM's spans in order
   * @param forValues whether failed tests get what a second run needs to record their values
   */
  public Slicer(
      CodeBase code,
      List<String> assertions,
      BiConsumer<Execution, SlicedTest> observer,
      boolean forValues) {
    this.forValues = forValues;
    this.code = code;
    this.models = new Models(assertions);
    this.sideEffects = new SideEffects(code, models);
    this.observer = observer;
  }
}
