package dev.faultline.agent.runtime;

import dev.faultline.trace.ValueTag;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The size and the first elements of one of the JDK's containers, taken without the user's code.
 */
final class Snapshot {
  private static final int MAX_ELEMENTS = 20;
  private static final int MAX_CHARS = 200;
  private static final int NONE = 0;

  /** Those that hold their elements themselves. A view or a wrapper would ask what it wraps. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "java\\.util\\.(ArrayList|LinkedList|ArrayDeque|PriorityQueue|Vector|Stack|Hashtable"
              + "|(Linked)?Hash(Map|Set)|TreeMap|IdentityHashMap|EnumMap|\\w+EnumSet|Arrays\\$ArrayList"
              + "|ImmutableCollections\\$(List|Set|Map)\\w+|Collections\\$(Empty|Singleton)(List|Set|Map)"
              + "|concurrent\\.(ConcurrentHashMap|CopyOnWriteArray(List|Set)))");

  private static final Pattern HOLDER =
      Pattern.compile(
          "java\\.util\\.(Optional|Date|concurrent\\.atomic\\.Atomic(Integer|Long|Boolean|Reference))");

  private static final ClassValue<Integer> SHAPES =
      new ClassValue<Integer>() {
        @Override
        protected Integer computeValue(Class<?> type) {
          if (type.isArray() || type == StringBuilder.class || type == StringBuffer.class) {
            return type.isArray() ? ValueTag.ARRAY : ValueTag.BUILDER;
          }
          if (PLAIN.matcher(type.getName()).matches()) {
            return Map.class.isAssignableFrom(type) ? ValueTag.MAP : ValueTag.COLLECTION;
          }
          boolean holds = HOLDER.matcher(type.getName()).matches() || hasPlainMessage(type);
          return holds ? ValueTag.HOLDER : NONE;
        }
      };

  final int shape;
  final List<@Nullable Object> elements = new ArrayList<>();
  int size;

  private Snapshot(int shape) {
    this.shape = shape;
  }

  private static boolean hasPlainMessage(Class<?> type) {
    try {
      Class<?> owner =
          Throwable.class.isAssignableFrom(type)
              ? type.getMethod("getMessage").getDeclaringClass()
              : type;
      return owner == Throwable.class || owner == NullPointerException.class;
    } catch (NoSuchMethodException | SecurityException | LinkageError e) {
      return false;
    }
  }

  static boolean isPossibleOf(Object value) {
    return SHAPES.get(value.getClass()) != NONE;
  }

  /** Null for any other object, and for one that another thread is changing. */
  static @Nullable Snapshot of(Object value) {
    if (!isPossibleOf(value)) {
      return null;
    }
    try {
      Snapshot snapshot = new Snapshot(SHAPES.get(value.getClass()));
      snapshot.take(value);
      return snapshot;
    } catch (RuntimeException changing) {
      return null;
    }
  }

  private void take(Object value) {
    if (shape == ValueTag.ARRAY) {
      size = Array.getLength(value);
      for (int i = 0; i < Math.min(size, MAX_ELEMENTS); i++) {
        elements.add(Array.get(value, i));
      }
    } else if (shape == ValueTag.COLLECTION) {
      size = ((Collection<?>) value).size();
      Iterator<?> all = ((Collection<?>) value).iterator();
      while (elements.size() < MAX_ELEMENTS && all.hasNext()) {
        elements.add(all.next());
      }
    } else if (shape == ValueTag.MAP) {
      size = ((Map<?, ?>) value).size();
      Iterator<? extends Map.Entry<?, ?>> all = ((Map<?, ?>) value).entrySet().iterator();
      while (elements.size() < 2 * MAX_ELEMENTS && all.hasNext()) {
        Map.Entry<?, ?> entry = all.next();
        elements.add(entry.getKey());
        elements.add(entry.getValue());
      }
    } else if (shape == ValueTag.BUILDER) {
      size = ((CharSequence) value).length();
      if (size <= MAX_CHARS) {
        elements.add(value.toString());
      }
    } else if (!(value instanceof Optional) || ((Optional<?>) value).isPresent()) {
      size = 1;
      elements.add(heldBy(value));
    }
  }

  @SuppressWarnings("JavaUtilDate") // The tested code chose it.
  private static @Nullable Object heldBy(Object holder) {
    if (holder instanceof Optional) {
      return ((Optional<?>) holder).get();
    }
    if (holder instanceof Throwable) {
      return ((Throwable) holder).getMessage();
    }
    if (holder instanceof Date) {
      return ((Date) holder).toInstant();
    }
    if (holder instanceof Number) {
      return ((Number) holder).longValue();
    }
    return holder instanceof AtomicBoolean
        ? (Object) ((AtomicBoolean) holder).get()
        : ((AtomicReference<?>) holder).get();
  }
}
