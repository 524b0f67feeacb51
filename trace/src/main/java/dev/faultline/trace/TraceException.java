package dev.faultline.trace;

import java.io.IOException;

/** A trace that is damaged, or that a newer version wrote. */
public final class TraceException extends IOException {
  private static final long serialVersionUID = 1L;

  public TraceException(String message) {
    super(message);
  }
}
