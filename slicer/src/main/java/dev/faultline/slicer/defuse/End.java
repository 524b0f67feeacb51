package dev.faultline.slicer.defuse;

/** The writes, or the reads, of one variable on one line. There is one instance for each. */
public final class End {
  /** From 1. */
  public final int id;

  public final StateVariable variable;
  public final int line;
  final boolean write;

  End(int id, StateVariable variable, int line, boolean write) {
    this.id = id;
    this.variable = variable;
    this.line = line;
    this.write = write;
  }
}
