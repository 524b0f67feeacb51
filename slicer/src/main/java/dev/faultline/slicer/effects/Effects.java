package dev.faultline.slicer.effects;

import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.program.Field;
import java.util.BitSet;

/** What some code could do. */
public final class Effects {
  /** The locals that it could assign. */
  public final int[] registers;

  /** The {@link Locations} that it could write, as the words of a bit set. */
  public final long[] locations;

  /** The fields among them. */
  public final long[] fields;

  /** See {@link EffectSummary#intended}. */
  public final long[] intended;

  /** The fields that it writes itself, rather than in the project's methods that it calls. */
  public final long[] directFields;

  /** Whether it writes an array or library state itself. */
  public final boolean directState;

  /** Whether it calls a library method that changes something, directly or not. */
  public final boolean changesLibrary;

  /** Whether it consumes a stream, directly or not. */
  public final boolean consumesStream;

  /** Whether it may write any field by reflection, directly or not. */
  public final boolean writesAnyField;

  /** Whether it holds a {@code throw} or an assertion, directly or through calls. */
  public final boolean mayThrow;

  /** Whether it holds a {@code throw} or {@code fail()} itself. */
  public final boolean fails;

  /** Its own statements, from which the calls that it could make are found when asked for. */
  final EffectSummary summary;

  Effects(BitSet registers, BitSet direct, EffectSummary summary) {
    this.summary = summary;
    this.registers = registers.stream().toArray();
    BitSet written = summary.written();
    this.locations = written.toLongArray();
    written.clear(0, Field.FIRST_ID);
    this.fields = written.toLongArray();
    this.intended = summary.intended.toLongArray();
    this.changesLibrary = summary.locations.get(Locations.OTHER);
    this.consumesStream = summary.locations.get(Locations.STREAM);
    this.writesAnyField = summary.locations.get(Locations.ANY_FIELD);
    this.directState = direct.previousSetBit(Field.FIRST_ID - 1) >= 0;
    direct.clear(0, Field.FIRST_ID);
    this.directFields = direct.toLongArray();
    this.mayThrow = summary.mayThrow;
    this.fails = summary.fails;
  }
}
