package dev.faultline.engine.proof.search;

/** The trials or the time for a search are used up. The message says which, to the user. */
public final class LimitReached extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LimitReached(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
