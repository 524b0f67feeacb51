package dev.faultline.engine.rerun;

/** A test could not be run again, or the run proves nothing. The message says why, to the user. */
public final class Inconclusive extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Inconclusive(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
