package dev.faultline.slicer.effects;

import java.util.BitSet;

/** What some code could do. */
public final class Effects {
  /** The locals that it could assign. */
  public final int[] registers;

  /** The {@link Locations} that it could write, as the words of a bit set. */
  public final long[] locations;

  /** Whether it holds a {@code throw} or an assertion, directly or through calls. */
  public final boolean mayThrow;

  /** Whether it holds a {@code throw} or {@code fail()} itself. */
  public final boolean fails;

  Effects(BitSet registers, BitSet locations, boolean mayThrow, boolean fails) {
    this.registers = registers.stream().toArray();
    this.locations = locations.toLongArray();
    this.mayThrow = mayThrow;
    this.fails = fails;
  }
}
