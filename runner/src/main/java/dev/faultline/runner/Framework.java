package dev.faultline.runner;

/** What runs a test class. */
public enum Framework {
  JUNIT3,
  JUNIT4,
  /** JUnit 5 and 6, and every other engine of the JUnit Platform. */
  PLATFORM,
  TESTNG
}
