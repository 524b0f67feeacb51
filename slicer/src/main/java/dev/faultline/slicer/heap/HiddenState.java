package dev.faultline.slicer.heap;

import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.program.MethodCode;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * State that no traced object holds, such as the default locale. Each piece has a name, and an
 * object of the heap stands for it. A name that starts with @ means the same state in every span.
 */
public final class HiddenState {
  /** The failures of class initializers, which make every later use of the class throw. */
  public static final String FAILED_CLASSES = "@failed classes";

  /** The threads that a span left behind, with the locks that they hold. */
  public static final String OPEN_FRAMES = "@open frames";

  /** What a rule expects of the exception that ends the test; assertions.txt uses this name. */
  public static final String EXPECTED_EXCEPTION = "expected-exception";

  /**
   * What the test framework was given since the current test class began, and may hand to its
   * tests; assertions.txt uses this name.
   */
  public static final String PROVIDED = "@provided";

  /** The default time zone; jdk.txt uses this name. */
  public static final String ZONE = "@zone";

  /** Holds the objects that a library may have made inside a container, as a collector does. */
  public static final String NESTED = "nested objects";

  private final Heap heap;
  private final HiddenStateIds ids;
  private final Map<String, Integer> objects = new HashMap<>();

  public HiddenState(Heap heap, HiddenStateIds ids) {
    this.heap = heap;
    this.ids = ids;
  }

  /** The object that stands for some state; 0 if the span made no use of it. */
  public int find(String name) {
    return objects.getOrDefault(name, 0);
  }

  public int declare(String name) {
    int object = find(name);
    if (object == 0) {
      object =
          name.startsWith("@")
              ? heap.old(ObjectType.HIDDEN, ids.globalOf(name))
              : heap.add(ObjectType.HIDDEN, HiddenStateIds.LOCAL, false);
      objects.put(name, object);
    }
    return object;
  }

  public void forEach(BiConsumer<String, Integer> action) {
    objects.forEach(action);
  }

  /** Declares state that the span changes. */
  public void write(String name) {
    heap.set(declare(name), Heap.WRITTEN);
  }

  /** Names the captured values of all the lambdas with one body. */
  public static String capturesOf(Lambda lambda) {
    return "@" + lambda.owner() + '.' + lambda.signature();
  }

  public static String capturesOf(MethodCode body) {
    return "@" + body.owner.name + '.' + body.signature;
  }

  /** Names what the test framework was given, at any time, by the package of a test class. */
  public static String providedBy(String className) {
    return "@provided by " + className.substring(0, className.lastIndexOf('/') + 1);
  }

  /** Names the locals of a method's frames that are open between two spans. */
  public static String localsOf(MethodCode method) {
    return "@locals of " + method.owner.name + '.' + method.signature;
  }

  /** Names all the lambdas that run a method on other threads. */
  public static String taskOf(String signature) {
    return "task " + signature;
  }
}
