package dev.faultline.slicer.replay;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.trace.TracedMethod;

/** A method as one JVM loaded it, with the numbers of its sites. */
public final class LoadedMethod {
  /** The number of its ENTER site; its other sites follow. */
  public final int firstSite;

  public final TracedMethod traced;
  private final ClassCode owner;

  LoadedMethod(int firstSite, TracedMethod traced, ClassCode owner) {
    this.firstSite = firstSite;
    this.traced = traced;
    this.owner = owner;
  }

  public MethodCode method() {
    return owner.methods().get(traced.index);
  }
}
