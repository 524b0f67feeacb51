package dev.faultline.benchmarks.speed;

import java.util.Locale;

/** What is timed. */
public enum Tool {
  PLAIN("Plain JUnit"),
  JACOCO("JaCoCo, one dump"),
  HIT_ONLY("Faultline --hit-only"),
  FAULTLINE("Faultline, all sliced"),
  DEFAULT("Faultline, with reruns and report"),
  EARLIER("An earlier Faultline, all sliced"),
  FAILED("Faultline --failed"),
  FOCUS("Faultline --focus failures"),
  RANK("faultline rank"),
  GZOLTAR_SHARED("GZoltar, shared loader"),
  GZOLTAR_ISOLATED("GZoltar, loader per test");

  private final String title;

  Tool(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  boolean isGzoltar() {
    return this == GZOLTAR_SHARED || this == GZOLTAR_ISOLATED;
  }

  boolean needsFailure() {
    return this == FAILED || this == FOCUS;
  }

  boolean slices() {
    return this == FAULTLINE || this == EARLIER || diagnoses();
  }

  /** The peers neither run tests again nor write HTML, so the tools that race them do not. */
  boolean diagnoses() {
    return this == DEFAULT || needsFailure();
  }

  /** The spelling in {@code --tools}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
