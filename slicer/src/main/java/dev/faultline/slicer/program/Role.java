package dev.faultline.slicer.program;

/** What a class is to the user. Only production lines are ranked; only the others hold criteria. */
public enum Role {
  PRODUCTION,
  TEST,
  LIBRARY
}
