package dev.faultline.slicer;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.framework.Application;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.UserModels;
import dev.faultline.slicer.program.CodeBase;

/** One build of a project, and what static analysis has found out about it so far. Thread-safe. */
public final class Program {
  public final CodeBase code;
  final Models models;
  final SideEffects sideEffects;
  final Application application;

  public Program(CodeBase code, UserModels user) {
    this.code = code;
    this.models = new Models(user.assertions(), user.rules());
    this.sideEffects = new SideEffects(code, models);
    this.application = new Application(code);
  }
}
