package dev.faultline.slicer.instance;

/** When a frame ran, seen from the test whose criteria a pass follows. */
public enum Phase {
  /** In that test, with its set-up and tear-down. */
  TEST,
  /** The code of a class initializer itself, in any span. */
  INITIALIZER,
  /** In a method that a class initializer called, or between tests, as a class fixture does. */
  FIXTURE,
  EARLIER_TEST
}
