package dev.faultline.agent.runtime;

import dev.faultline.trace.Encoder;
import dev.faultline.trace.TraceWriter;
import dev.faultline.trace.ValueTag;
import java.io.IOException;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The texts and contents that a span's values name by number. It calls no method that could lead
 * into the user's code. Like the span's events, it keeps only the latest if there are too many.
 */
final class ValueTable {
  private static final int MAX_CHARS = 1 << 16;
  private static final int GENERATION_BYTES = 8 << 20;
  private static final int GENERATION_ENTRIES = 1 << 17;

  /** The JDK's immutable values whose text is made of their own fields. */
  private static final Pattern LITERAL =
      Pattern.compile(
          "java\\.math\\.Big(Integer|Decimal)|java\\.util\\.(UUID|Locale|Currency|regex\\.Pattern)"
              + "|java\\.time\\.(\\w+(Date|Time|Offset|Region)|Instant|Duration|Period|Year|YearMonth)"
              + "|java\\.io\\.File|java\\.net\\.URI|sun\\.nio\\.fs\\.(Unix|Windows)Path");

  private static final ClassValue<ValueTag> TAGS =
      new ClassValue<ValueTag>() {
        @Override
        protected ValueTag computeValue(Class<?> type) {
          return tagOfClass(type);
        }
      };

  private final Map<Object, Integer> numbers = new HashMap<>();
  private Encoder older = new Encoder();
  private Encoder entries = new Encoder();
  private int count;

  static ValueTag tagOf(@Nullable Object value) {
    return value == null ? ValueTag.NULL : TAGS.get(value.getClass());
  }

  private static ValueTag tagOfClass(Class<?> type) {
    if (type == Integer.class || type == Long.class || type == Short.class || type == Byte.class) {
      return ValueTag.INTEGER;
    }
    if (type == Float.class || type == Double.class) {
      return type == Float.class ? ValueTag.FLOAT : ValueTag.DOUBLE;
    }
    if (type == Boolean.class || type == Character.class) {
      return type == Boolean.class ? ValueTag.BOOLEAN : ValueTag.CHARACTER;
    }
    if (type == String.class || type == Class.class) {
      return type == String.class ? ValueTag.STRING : ValueTag.CLASS;
    }
    boolean literal =
        Enum.class.isAssignableFrom(type) || LITERAL.matcher(type.getName()).matches();
    return literal ? ValueTag.LITERAL : ValueTag.OBJECT;
  }

  static long zigzag(long value) {
    return value << 1 ^ value >> 63;
  }

  static long bits(float value) {
    return Float.floatToRawIntBits(value) & 0xffffffffL;
  }

  /** The bits of a value with this tag, which for a container name its contents too. */
  long bitsOf(@Nullable Object value, ValueTag tag, Log log) {
    long bits = shallowBitsOf(value, tag, log);
    Snapshot snapshot = value == null || tag != ValueTag.OBJECT ? null : Snapshot.of(value);
    if (snapshot == null) {
      return bits;
    }
    long[] entry = new long[3 + 2 * snapshot.elements.size()];
    entry[0] = snapshot.shape;
    entry[1] = snapshot.size;
    entry[2] = snapshot.elements.size();
    for (int i = 0; i < snapshot.elements.size(); i++) {
      Object element = snapshot.elements.get(i);
      entry[3 + 2 * i] = tagOf(element).ordinal();
      entry[4 + 2 * i] = shallowBitsOf(element, tagOf(element), log);
    }
    return (long) numberOf(LongBuffer.wrap(entry)) << 32 | bits;
  }

  private long shallowBitsOf(@Nullable Object value, ValueTag tag, Log log) {
    if (value == null) {
      return 0;
    }
    switch (tag) {
      case BOOLEAN:
        return (Boolean) value ? 1 : 0;
      case CHARACTER:
        return (Character) value;
      case INTEGER:
        return zigzag(((Number) value).longValue());
      case FLOAT:
        return bits((Float) value);
      case DOUBLE:
        return Double.doubleToRawLongBits((Double) value);
      case STRING:
        return numberOf(value);
      case LITERAL:
        return numberOf(value instanceof Enum ? ((Enum<?>) value).name() : value.toString());
      case CLASS:
        return numberOf(((Class<?>) value).getName());
      default:
        return Integer.toUnsignedLong(ObjectIds.of(value, log)) >>> 1;
    }
  }

  /** Numbers a string, or the numbers that describe some contents. */
  private synchronized int numberOf(Object entry) {
    Integer known = numbers.get(entry);
    if (known != null) {
      return known;
    }
    if (entries.size() > GENERATION_BYTES || numbers.size() > GENERATION_ENTRIES) {
      older = entries;
      entries = new Encoder();
      numbers.clear();
    }
    // Made apart, since a stack overflow must not leave half an entry.
    Encoder encoded = new Encoder().number(++count);
    if (entry instanceof String) {
      String text = (String) entry;
      int kept = Math.min(text.length(), MAX_CHARS);
      encoded.number(ValueTag.TEXT).number(text.length()).number(kept);
      for (int i = 0; i < kept; i++) {
        encoded.number(text.charAt(i));
      }
    } else {
      for (long number : ((LongBuffer) entry).array()) {
        encoded.number(number);
      }
    }
    entries.append(encoded);
    numbers.put(entry, count);
    return count;
  }

  synchronized void writeTo(TraceWriter trace, int span) throws IOException {
    trace.values(span, older);
    trace.values(span, entries);
  }
}
