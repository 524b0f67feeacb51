package dev.faultline.studies.prioritize;

/** What a test is worth now. Taking a test must never raise the worth of another. */
public interface Gain {
  double of(int test);

  void take(int test);
}
