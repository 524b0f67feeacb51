package dev.faultline.defects4j;

import java.util.Locale;

/** Which of a bug's tests run. */
public enum Scope {
  ALL("tests.all", "without --relevant-tests or --failed"),
  /** The test classes that load a class that the fix modifies. */
  RELEVANT("tests.relevant", "with --relevant-tests"),
  /** The classes of the failing tests, which are known without the fix. */
  FAILED("tests.trigger", "with --failed");

  private final String property;
  private final String options;

  Scope(String property, String options) {
    this.property = property;
    this.options = options;
  }

  /** What Defects4J exports the tests as. */
  public String property() {
    return property;
  }

  /** How the user asks for it, such as {@code with --failed}. */
  public String options() {
    return options;
  }

  /** The spelling in every output. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
