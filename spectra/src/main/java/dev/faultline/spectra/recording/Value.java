package dev.faultline.spectra.recording;

import org.jspecify.annotations.Nullable;

/**
 * A value at one moment of a run.
 *
 * @param bits a primitive's bits, a string's whole length, or an object's number in the recording
 * @param text a string's start, a literal, an object's class, or why the value is masked or unknown
 * @param contents what an array, a collection or a builder held at that moment, if that is known
 */
public record Value(Kind kind, long bits, String text, @Nullable Contents contents) {
  /** For an instance that has no value, or whose value was not recorded. */
  public static final Value NONE = of(Kind.NONE, 0);

  /** The order is part of the stored format. */
  public enum Kind {
    NONE,
    NULL,
    BOOLEAN,
    CHARACTER,
    INTEGER,
    FLOAT,
    DOUBLE,
    STRING,
    /** An immutable object that its text describes, such as an enum constant or a date. */
    LITERAL,
    CLASS,
    OBJECT,
    MASKED;

    public boolean isPrimitive() {
      return compareTo(STRING) < 0;
    }
  }

  public static Value of(Kind kind, long bits) {
    return new Value(kind, bits, "", null);
  }

  /** {@code origin} completes the words "masked: from". */
  public static Value masked(String origin) {
    return new Value(Kind.MASKED, 0, origin, null);
  }

  public boolean isKnown() {
    return kind != Kind.NONE;
  }

  public boolean isObject() {
    return kind == Kind.OBJECT;
  }

  public boolean isSameObject(Value other) {
    return isObject() && other.isObject() && bits == other.bits;
  }

  /** The JVM holds booleans and characters as numbers, so their kinds may differ on the way. */
  public boolean couldBe(Value other) {
    return isKnown()
        && (isWhole() && other.isWhole()
            ? bits == other.bits
            : with(null).equals(other.with(null)));
  }

  private boolean isWhole() {
    return kind == Kind.BOOLEAN || kind == Kind.CHARACTER || kind == Kind.INTEGER;
  }

  public Value with(@Nullable Contents held) {
    return new Value(kind, bits, text, held);
  }

  @Override
  public String toString() {
    return ValueText.PLAIN.of(this);
  }
}
