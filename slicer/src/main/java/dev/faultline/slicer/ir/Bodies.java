package dev.faultline.slicer.ir;

import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.MethodCode;

/** Gives each method its body, once. Soot's state is global, so one method is built at a time. */
public final class Bodies {
  private static final Object SOOT = new Object();

  private Bodies() {}

  /** The body, or {@link Body#UNMAPPED} if Soot's statements do not match the instructions. */
  public static Body of(MethodCode method) {
    Body body = method.body;
    if (body != null) {
      return body;
    }
    synchronized (SOOT) {
      body = method.body;
      if (body == null) {
        try {
          body = new Translator(method, RawJimple.of(method)).translate();
        } catch (RuntimeException | AssertionError e) {
          body = Body.UNMAPPED;
        }
        method.body = body;
      }
      return body;
    }
  }
}
