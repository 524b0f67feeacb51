package dev.faultline.defects4j.truth;

/** The lines of one statement, or of the header of a compound one. Both ends count. */
record LineRange(int first, int last) {
  boolean contains(int line) {
    return first <= line && line <= last;
  }
}
