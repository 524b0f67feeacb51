package dev.faultline.agent.runtime;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Numbers objects within a span, through a weak identity map, so that numbers never collide and no
 * object lives longer. Lookups take no lock: one that races with a change only misses, and retries
 * under the lock.
 */
final class ObjectIds {
  /** Never stored, so that a token cannot be looked up in a table of known hashes. */
  private static final int SALT = (int) (System.nanoTime() * 0x9e3779b97f4a7c15L >>> 32);

  private static @Nullable Entry[] table = new Entry[1 << 12];
  private static int entries;

  private ObjectIds() {}

  private static final class Entry extends WeakReference<Object> {
    final int hash;
    @Nullable Entry next;

    /** Span and number, in one word so that they are read together. */
    long current;

    /** Span and number when the object was first seen. */
    long first;

    Entry(Object object, int hash) {
      super(object);
      this.hash = hash;
    }
  }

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
    Entry entry = find(object, hash);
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

  private static @Nullable Entry find(Object object, int hash) {
    @Nullable Entry[] buckets = table;
    Entry entry = buckets[hash & (buckets.length - 1)];
    while (entry != null && (entry.hash != hash || entry.get() != object)) {
      entry = entry.next;
    }
    return entry;
  }

  @DontInline
  private static int declare(Object object, int hash, Log log) {
    int type = Types.idOf(object.getClass());
    synchronized (Recorder.LOCK) {
      Span span = log.span;
      if (span == null || span.ended) {
        return 0;
      }
      Entry entry = find(object, hash);
      if (entry == null) {
        entry = new Entry(object, hash);
        entry.first = span.declare(type, 0);
        entry.current = entry.first;
        if (++entries > table.length) {
          sweep();
        }
        insert(table, entry);
      } else if ((int) (entry.current >>> 32) != span.id) {
        entry.current = span.declare(type, entry.first);
      }
      return (int) entry.current;
    }
  }

  private static void insert(@Nullable Entry[] buckets, Entry entry) {
    int at = entry.hash & (buckets.length - 1);
    entry.next = buckets[at];
    buckets[at] = entry;
  }

  /** Drops the entries of collected objects, and sizes the table for those that are left. */
  private static void sweep() {
    int live = 0;
    for (Entry head : table) {
      for (Entry entry = head; entry != null; entry = entry.next) {
        live += entry.get() == null ? 0 : 1;
      }
    }
    @Nullable Entry[] buckets = new Entry[Math.max(1 << 12, Integer.highestOneBit(live) << 2)];
    // No call deeper than those above: a stack overflow halfway would lose entries.
    for (Entry head : table) {
      Entry entry = head;
      while (entry != null) {
        Entry next = entry.next;
        if (entry.get() != null) {
          int at = entry.hash & (buckets.length - 1);
          entry.next = buckets[at];
          buckets[at] = entry;
        }
        entry = next;
      }
    }
    table = buckets;
    entries = live;
  }
}
