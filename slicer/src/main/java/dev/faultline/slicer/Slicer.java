package dev.faultline.slicer;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.framework.Application;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.LineSets;
import dev.faultline.slicer.result.SlicedTest;
import java.util.function.BiConsumer;

/** What the traces of all JVMs that ran one build of a project have in common. Thread-safe. */
public final class Slicer {
  public final CodeBase code;
  final Models models;
  final SideEffects sideEffects;
  final Application application;
  final BiConsumer<Execution, SlicedTest> observer;

  final LineSets sets = new LineSets();

  /**
   * Makes a slicer.
   *
   * @param observer sees every span once, on any thread, right after its forward pass; it sees a
   *     JVM's spans in order
   */
  public Slicer(Program program, BiConsumer<Execution, SlicedTest> observer) {
    this.code = program.code;
    this.models = program.models;
    this.sideEffects = program.sideEffects;
    this.application = program.application;
    this.observer = observer;
  }
}
