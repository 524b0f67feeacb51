package dev.faultline.agent.runtime;

import dev.faultline.agent.runtime.KnownObjects.Entry;
import org.jspecify.annotations.Nullable;

/** Numbers objects within a span, so that numbers never collide and no object lives longer. */
final class ObjectIds {
  /** Never stored, so that a token cannot be looked up in a table of known hashes. */
  private static final int SALT = (int) (System.nanoTime() * 0x9e3779b97f4a7c15L >>> 32);

  private static final KnownObjects KNOWN = new KnownObjects();

  private ObjectIds() {}

  /** Zero for null, {@code token << 1 | 1} for a string or box, otherwise {@code number << 1}. */
  static int of(@Nullable Object object, Log log) {
    if (object == null) {
      return 0;
    }
    Class<?> type = object.getClass();
    if (type == String.class) {
      return token(object.hashCode(), 1);
    }
    if (isBox(object, type)) {
      return token(object.hashCode(), 2);
    }
    int hash = System.identityHashCode(object);
    Entry entry = KNOWN.find(object, hash);
    if (entry != null) {
      long current = entry.current;
      if ((int) (current >>> 32) == log.spanId) {
        return (int) current << 1;
      }
    }
    boolean entered = Turnstile.enter();
    try {
      return declare(object, hash, log) << 1;
    } finally {
      Turnstile.leave(entered);
    }
  }

  private static boolean isBox(Object object, Class<?> type) {
    if (object instanceof Number) {
      return type == Integer.class
          || type == Long.class
          || type == Double.class
          || type == Float.class
          || type == Short.class
          || type == Byte.class;
    }
    return type == Boolean.class || type == Character.class;
  }

  /** Equal values get equal tokens, which is all that the models of collections need. */
  private static int token(int hash, int family) {
    long mixed = ((long) family << 32 | ((hash ^ SALT) & 0xffffffffL)) * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ (mixed >>> 31) ^ SALT) * 0xbf58476d1ce4e5b9L;
    return (int) (mixed >>> 34) << 1 | 1;
  }

  @DontInline
  private static int declare(Object object, int hash, Log log) {
    int type = Types.idOf(object.getClass());
    synchronized (Recorder.LOCK) {
      Span span = log.span;
      if (span == null || span.ended) {
        return 0;
      }
      // Another thread may have added it, or moved its entry while this one looked.
      Entry entry = KNOWN.find(object, hash);
      if (entry == null) {
        entry = new Entry(object, hash, span.declare(type, 0));
        KNOWN.add(entry);
      } else if ((int) (entry.current >>> 32) != span.id) {
        entry.current = span.declare(type, entry.first);
      }
      return (int) entry.current;
    }
  }
}
