package dev.faultline.agent.values;

import dev.faultline.trace.WatchedValue;
import dev.faultline.trace.WatchedValue.Kind;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Describes a value, and calls no method that could lead into the user's code. */
final class ValueText {
  private static final int MAX_CHARS = 1 << 20;

  /** The JDK's values whose text is made of their own primitive fields. */
  private static final Pattern PRINTABLE =
      Pattern.compile(
          "java\\.lang\\.(Byte|Short|Integer|Long|Float|Double)|java\\.math\\.Big(Integer|Decimal)"
              + "|java\\.time\\.\\w+(Date|Time|Offset|Region)|java\\.time\\.(Instant|Duration|Period|Year|YearMonth)"
              + "|java\\.util\\.(UUID|Locale|Currency|concurrent\\.atomic\\.Atomic(Integer|Long))");

  /** Those that know their size. A view or a wrapper would ask what it wraps. */
  private static final Pattern SIZED =
      Pattern.compile(
          "java\\.util\\.(ArrayList|LinkedList|ArrayDeque|PriorityQueue|Vector|Stack|Hashtable|Properties"
              + "|(Linked)?Hash(Map|Set)|TreeMap|IdentityHashMap|EnumMap|\\w+EnumSet|Arrays\\$ArrayList"
              + "|ImmutableCollections\\$(List|Set|Map)\\w+|Collections\\$(Empty|Singleton)(List|Set|Map)"
              + "|concurrent\\.(ConcurrentHashMap|CopyOnWriteArray(List|Set)))");

  private ValueText() {}

  static WatchedValue of(int watchpoint, @Nullable Object value) {
    if (value instanceof String
        || value instanceof StringBuilder
        || value instanceof StringBuffer) {
      String text = value.toString();
      return new WatchedValue(
          watchpoint, Kind.STRING, text.substring(0, Math.min(text.length(), MAX_CHARS)));
    }
    if (value instanceof Character) {
      return new WatchedValue(watchpoint, Kind.CHARACTER, value.toString());
    }
    if (value instanceof Enum) {
      return new WatchedValue(watchpoint, Kind.LITERAL, ((Enum<?>) value).name());
    }
    if (value != null && PRINTABLE.matcher(value.getClass().getName()).matches()) {
      return new WatchedValue(watchpoint, Kind.LITERAL, value.toString());
    }
    return new WatchedValue(watchpoint, Kind.SHAPE, shape(value));
  }

  /** How two numbers or two characters compare, such as {@code 250 < 1000}. */
  static WatchedValue ofComparison(int watchpoint, Object left, Object right) {
    int order;
    if (left instanceof Character) {
      order = ((Character) left).compareTo((Character) right);
    } else if (left instanceof Long) {
      order = ((Long) left).compareTo((Long) right);
    } else {
      double first = ((Number) left).doubleValue();
      double second = ((Number) right).doubleValue();
      order = first < second ? -1 : first > second ? 1 : first == second ? 0 : Integer.MAX_VALUE;
    }
    String relation =
        order == Integer.MAX_VALUE ? " != " : order < 0 ? " < " : order > 0 ? " > " : " == ";
    return new WatchedValue(watchpoint, Kind.LITERAL, operand(left) + relation + operand(right));
  }

  private static String operand(Object value) {
    if (value instanceof Character) {
      char c = (Character) value;
      return c >= ' ' && c <= '~'
          ? "'" + c + "'"
          : String.format(Locale.ROOT, "'\\u%04x'", (int) c);
    }
    return value.toString();
  }

  private static String shape(@Nullable Object value) {
    if (value == null || value instanceof Boolean) {
      return String.valueOf(value);
    }
    if (value instanceof Class) {
      return name((Class<?>) value) + ".class";
    }
    String name = name(value.getClass());
    if (value.getClass().isArray()) {
      return name.replaceFirst("\\[", "[" + Array.getLength(value));
    }
    if (value instanceof Optional) {
      return ((Optional<?>) value).isPresent() ? "Optional(present)" : "Optional(empty)";
    }
    if (!SIZED.matcher(value.getClass().getName()).matches()) {
      return name;
    }
    int size = value instanceof Map ? ((Map<?, ?>) value).size() : ((Collection<?>) value).size();
    return name + "(size " + size + ")";
  }

  /** {@code getSimpleName} may load the enclosing class, and fail. */
  private static String name(Class<?> type) {
    String name = type.getTypeName().replaceFirst("\\$\\$Lambda.*", " lambda");
    return name.substring(name.lastIndexOf('.') + 1).replaceFirst(".*\\$(?=[A-Z])", "");
  }
}
