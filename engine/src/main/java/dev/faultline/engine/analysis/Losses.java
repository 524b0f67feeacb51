package dev.faultline.engine.analysis;

/** The words for tests that are missing from a result, where several parts can notice it. */
public final class Losses {
  public static final String JVM_ENDED =
      "A test JVM ended early, so the tests that it had not reached are missing. A test or a"
          + " fixture called System.exit, or the JVM crashed or was killed.";

  private Losses() {}
}
