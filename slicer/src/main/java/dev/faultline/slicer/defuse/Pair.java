package dev.faultline.slicer.defuse;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.MethodCode;

/**
 * A write, and a read that can see it.
 *
 * @param owner the most general class whose objects can run both
 * @param writer the method to call to get to the write, and {@code reader} to the read
 * @param methodScope whether one call can run both
 */
public record Pair(
    ClassCode owner,
    End write,
    MethodCode writer,
    End read,
    MethodCode reader,
    boolean methodScope) {
  /** Tells pairs apart by their ends. */
  static long key(int write, int read) {
    return (long) write << 32 | read;
  }
}
