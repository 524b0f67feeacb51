package dev.faultline.runner;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Each JVM draws the order in which {@code Set.of} and {@code Map.of} iterate. A test that depends
 * on it would end alike in every round of a warm JVM, so the order is drawn again for each.
 */
public final class IterationOrder {
  /** The JIT would take the order for a constant. */
  public static final List<String> FLAGS =
      Collections.unmodifiableList(
          Arrays.asList(
              "-XX:CompileCommand=quiet",
              "-XX:CompileCommand=exclude,java/util/ImmutableCollections$SetN$*.*",
              "-XX:CompileCommand=exclude,java/util/ImmutableCollections$MapN$*.*",
              "-XX:CompileCommand=exclude,java/util/ImmutableCollections$Set12*.*"));

  private static final String VERSION = System.getProperty("java.specification.version");
  private static final Random RANDOM = new Random();

  private IterationOrder() {}

  /** Java 8 has no such collections, and Java 9 and 10 also place the elements by that order. */
  static boolean canChange() {
    try {
      return VERSION.equals("1.8") || (Integer.parseInt(VERSION) > 10 && draw(false));
    } catch (ReflectiveOperationException | RuntimeException refused) {
      return false;
    }
  }

  static void change() throws ReflectiveOperationException {
    if (!VERSION.equals("1.8")) {
      draw(true);
    }
  }

  /** Returns whether the JDK has the fields. Without {@code write}, they are only read. */
  private static boolean draw(boolean write) throws ReflectiveOperationException {
    boolean found = false;
    for (Field field : Class.forName("java.util.ImmutableCollections").getDeclaredFields()) {
      if (field.getName().startsWith("SALT") || field.getName().equals("REVERSE")) {
        found = true;
        access(field, write);
      }
    }
    return found;
  }

  /** Only {@code Unsafe} can write a constant. */
  private static void access(Field field, boolean write) throws ReflectiveOperationException {
    Class<?> type = Class.forName("sun.misc.Unsafe");
    Field instance = type.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    Object unsafe = instance.get(null);
    Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, field);
    Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
    if (!write) {
      return;
    }
    Class<?> kind = field.getType();
    Object value;
    String put;
    if (kind == boolean.class) {
      value = RANDOM.nextBoolean();
      put = "putBoolean";
    } else if (kind == long.class) {
      value = RANDOM.nextLong() >>> Integer.SIZE;
      put = "putLong";
    } else {
      value = RANDOM.nextInt();
      put = "putInt";
    }
    type.getMethod(put, Object.class, long.class, kind).invoke(unsafe, base, offset, value);
  }
}
