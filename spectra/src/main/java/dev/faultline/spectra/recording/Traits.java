package dev.faultline.spectra.recording;

import org.jspecify.annotations.Nullable;

/**
 * Sorts values into the cases that code tends to get wrong. A set of traits is a {@code long}, with
 * a bit for each {@link Trait} and, in the high half, one bit for a hash of the value or its class.
 */
public final class Traits {
  /** The bits that stand for hashes. */
  public static final long HASHES = -1L << Integer.SIZE;

  private static final int SCANNED_CHARACTERS = 200;

  /** The order is part of the stored format. */
  public enum Trait {
    NULL,
    ZERO,
    ONE,
    MINUS_ONE,
    NEGATIVE,
    POSITIVE,
    LARGE,
    HUGE,
    EXTREME,
    TINY,
    NOT_A_NUMBER,
    INFINITE,
    EMPTY,
    SINGLE,
    SEVERAL,
    HOLDS_NULL,
    DIGIT,
    UPPER_CASE,
    LOWER_CASE,
    WHITE_SPACE,
    PUNCTUATION,
    NOT_ASCII,
    LESS,
    EQUAL,
    GREATER,
    OBJECT;

    public long bit() {
      return 1L << ordinal();
    }
  }

  private Traits() {}

  /** None for a value that is masked or unknown. The JVM's ints may be characters too. */
  public static long of(Value value) {
    return switch (value.kind()) {
      case NONE, MASKED -> 0;
      case NULL -> Trait.NULL.bit();
      case BOOLEAN, CHARACTER, INTEGER -> ofInteger(value.bits());
      case FLOAT -> ofReal(Float.intBitsToFloat((int) value.bits()));
      case DOUBLE -> ofReal(Double.longBitsToDouble(value.bits()));
      case STRING -> ofText(value.text());
      case LITERAL, CLASS, OBJECT ->
          Trait.OBJECT.bit() | hash(value.text().hashCode()) | ofContents(value.contents());
    };
  }

  /** How the first of two values stands to the second. */
  public static long ofComparison(Value first, Value second) {
    if (of(first) == 0 || of(second) == 0) {
      return 0;
    }
    int order =
        switch (first.kind()) {
          case BOOLEAN, CHARACTER, INTEGER -> Long.compare(first.bits(), second.bits());
          case FLOAT, DOUBLE -> Double.compare(real(first), real(second));
          default -> first.with(null).equals(second.with(null)) ? 0 : 1;
        };
    return (order < 0 ? Trait.LESS : order == 0 ? Trait.EQUAL : Trait.GREATER).bit();
  }

  private static double real(Value value) {
    return value.kind() == Value.Kind.FLOAT
        ? Float.intBitsToFloat((int) value.bits())
        : Double.longBitsToDouble(value.bits());
  }

  private static long ofInteger(long number) {
    boolean extreme =
        number == Integer.MIN_VALUE
            || number == Integer.MAX_VALUE
            || number == Long.MIN_VALUE
            || number == Long.MAX_VALUE;
    double size = Math.abs((double) number);
    return ofSign((double) number)
        | (extreme ? Trait.EXTREME.bit() : 0)
        | (size >= 1 << 30 ? Trait.HUGE.bit() : size >= 1 << 15 ? Trait.LARGE.bit() : 0)
        | (number == (char) number ? ofCharacter((char) number) : 0)
        | hash(Long.hashCode(number));
  }

  private static long ofReal(double number) {
    if (!Double.isFinite(number)) {
      return (Double.isNaN(number) ? Trait.NOT_A_NUMBER : Trait.INFINITE).bit();
    }
    double size = Math.abs(number);
    return ofSign(number)
        | (size >= 1e18 ? Trait.HUGE.bit() : size >= 1e9 ? Trait.LARGE.bit() : 0)
        | (size > 0 && size < 1e-12 ? Trait.TINY.bit() : 0);
  }

  private static long ofSign(double number) {
    if (number == 0) {
      return Trait.ZERO.bit();
    }
    return number > 0
        ? Trait.POSITIVE.bit() | (number == 1 ? Trait.ONE.bit() : 0)
        : Trait.NEGATIVE.bit() | (number == -1 ? Trait.MINUS_ONE.bit() : 0);
  }

  private static long ofText(String text) {
    long traits = Trait.OBJECT.bit() | ofSize(text.length()) | hash(text.hashCode());
    for (int at = 0; at < Math.min(text.length(), SCANNED_CHARACTERS); at++) {
      traits |= ofCharacter(text.charAt(at));
    }
    return traits;
  }

  private static long ofCharacter(char character) {
    if (character > '~') {
      return Trait.NOT_ASCII.bit();
    }
    if (Character.isLetter(character)) {
      return (Character.isUpperCase(character) ? Trait.UPPER_CASE : Trait.LOWER_CASE).bit();
    }
    return (Character.isDigit(character)
            ? Trait.DIGIT
            : character <= ' ' ? Trait.WHITE_SPACE : Trait.PUNCTUATION)
        .bit();
  }

  private static long ofContents(@Nullable Contents contents) {
    if (contents == null) {
      return 0;
    }
    boolean holdsNull =
        contents.elements().stream().anyMatch(element -> element.kind() == Value.Kind.NULL);
    return ofSize(contents.size()) | (holdsNull ? Trait.HOLDS_NULL.bit() : 0);
  }

  private static long ofSize(int size) {
    return (size == 0 ? Trait.EMPTY : size == 1 ? Trait.SINGLE : Trait.SEVERAL).bit();
  }

  /** Five bits of it, so a set of traits gives no secret away. */
  private static long hash(int hash) {
    return 1L << Integer.SIZE + (hash * 0x9e3779b9 >>> 27);
  }
}
