package dev.faultline.slicer.replay;

import dev.faultline.slicer.code.ClassCode;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.effects.Locations;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.model.Kinds;
import dev.faultline.slicer.model.Model;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The run-time class of some objects. */
public final class ObjectType {
  /** The type of the holder of static fields, and of hidden state. */
  static final ObjectType HIDDEN = new ObjectType(List.of(), List.of("hidden state"));

  public final Kind kind;
  public final int location;

  /** Whether it has a position of its own, beside the state that it shares. */
  public final boolean iterates;

  /** The nearest untraced class, its superclasses, and all interfaces. */
  final List<String> untraced;

  /** Its class, if that is traced and implements a functional interface of the JDK. */
  public final @Nullable ClassCode callback;

  /** By signature, the models of its untraced methods that have been called. */
  final Map<String, Model> models = new ConcurrentHashMap<>();

  private final List<ClassCode> traced;

  ObjectType(List<ClassCode> traced, List<String> untraced) {
    this.traced = traced;
    this.untraced = untraced;
    Kind ofBase = Kinds.of(untraced);
    // A subclass of a hash map may evict entries or find keys in its own way.
    this.kind = ofBase == Kind.HASH_MAP && !traced.isEmpty() ? Kind.COLLECTION : ofBase;
    this.iterates =
        untraced.contains("java.util.Iterator") || untraced.contains("java.util.Enumeration");
    boolean functional =
        untraced.stream()
            .anyMatch(
                name ->
                    name.startsWith("java.util.function.")
                        || name.equals("java.lang.Runnable")
                        || name.equals("java.util.concurrent.Callable"));
    this.callback = functional && !traced.isEmpty() ? traced.get(0) : null;
    this.location = Locations.of(kind, untraced.get(0));
  }

  /** Whether traced code should have run for a call of this method. */
  boolean hasTracedCodeFor(String signature) {
    for (ClassCode each : traced) {
      MethodCode method = each.method(signature);
      if (method != null) {
        return method.hasCode();
      }
    }
    return false;
  }
}
