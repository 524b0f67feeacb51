package dev.faultline.benchmarks.influence;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes values of a type. Numbers are small, and strings name nothing outside the directory. */
final class Arguments {
  /** The system properties that are varied. */
  static final List<String> KEYS = Arrays.asList("a", "ab", "1");

  private static final List<String> WORDS =
      Arrays.asList("a", "a", "ab", "1", "1", "%.1f", "%tH", "{0,time}");

  /** For the methods that parse or look up. */
  private static final List<String> NAMES =
      Arrays.asList(
          "UTF-8",
          "toString",
          "USD",
          "DAYS",
          "SPACE",
          "1-2-3-4-5",
          "1 Jan 2000",
          "java.lang.Object",
          "precision=1 roundingMode=UP");

  private static final List<Recipe> OBJECTS =
      Arrays.asList(
          Operand::element,
          Operand::element,
          o -> "a",
          o -> "b",
          Operand::elements,
          o -> o.elements().toArray(),
          o -> 1.5,
          o -> new int[] {1, 2, 3},
          o -> new byte[] {1, 2, 3},
          o -> new char[] {1, 2, 3},
          o -> new double[] {1, 2, 3},
          o -> new boolean[] {true, false});

  private final Map<Class<?>, Recipe> known;
  private final Map<Class<?>, List<Recipe>> byType = new HashMap<>();

  Arguments(Map<Class<?>, Recipe> known) {
    this.known = known;
  }

  /** Null where there is no recipe. */
  @Nullable Object make(Class<?> type, Operand operand, Random random) throws Exception {
    if (type.isPrimitive()) {
      return primitive(type, random.nextInt(8) == 0 ? 10 : random.nextInt(3));
    } else if (type == String.class) {
      return pick(random.nextInt(4) == 0 ? NAMES : WORDS, random);
    } else if (type == Class.class) {
      return pick(
          Arrays.<Class<?>>asList(
              Element.class, TimeUnit.class, Object.class, Object[].class, Deprecated.class),
          random);
    } else if (type.isEnum()) {
      return type.getEnumConstants()[0];
    } else if (type == Enum.class) {
      return TimeUnit.NANOSECONDS;
    } else if (type.isArray()) {
      return array(type.getComponentType(), operand, random);
    } else if (type == Object.class || type == Comparable.class) {
      return pick(OBJECTS, random).make(operand);
    } else if (Callbacks.canStandFor(type)) {
      return Callbacks.make(type, operand, random.nextInt(Callbacks.VARIANTS));
    } else if (type == CharSequence.class && random.nextInt(3) == 0) {
      return pick(WORDS, random);
    }
    List<Recipe> recipes = byType.computeIfAbsent(type, this::recipesFor);
    return recipes.isEmpty() ? null : pick(recipes, random).make(operand);
  }

  private List<Recipe> recipesFor(Class<?> type) {
    return known.entrySet().stream()
        .filter(each -> type.isAssignableFrom(each.getKey()))
        .map(Map.Entry::getValue)
        .collect(Collectors.toList());
  }

  private Object array(Class<?> component, Operand operand, Random random) throws Exception {
    if (component == Class.class) {
      return new Class<?>[0];
    }
    // The recipes for entries all have one key.
    int length = component == Map.Entry.class ? 1 : 4;
    Object array = Array.newInstance(component, length);
    int way = random.nextInt(4);
    for (int i = 0; i < length; i++) {
      Object cell;
      if (component.isPrimitive()) {
        cell =
            component == char.class ? (Object) "2301".charAt(i) : primitive(component, (i + 2) % 4);
      } else if (component == Object.class || component == Comparable.class) {
        cell = way == 0 ? (Object) 1.5 : way == 1 ? (Object) 1L : operand.element();
      } else {
        cell = make(component, operand, random);
        operand.held.addAll(cell == null ? Arrays.asList() : Arrays.asList(cell));
      }
      Array.set(array, i, cell);
    }
    return array;
  }

  static Object primitive(Class<?> type, int number) {
    if (type == boolean.class) {
      return number % 2 == 1;
    } else if (type == char.class) {
      return (char) ('a' + number);
    }
    // Reflection widens a byte to any other number.
    Object cell = Array.newInstance(type, 1);
    Array.setByte(cell, 0, (byte) number);
    return Array.get(cell, 0);
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
