package dev.faultline.engine.proof.search;

/** A search has reached a limit, or its trials show nothing. The message says why, to the user. */
public final class Unproved extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Unproved(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
