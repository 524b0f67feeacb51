package dev.faultline.benchmarks.influence;

import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A receiver or an argument, with the objects that it holds. */
final class Operand {
  final List<Object> held = new ArrayList<>();

  /** What the JDK passed to it, if it is a callback. */
  final StringBuilder passed = new StringBuilder();

  /** What it has returned, if it is a callback. */
  final List<Object> returned = Collections.synchronizedList(new ArrayList<>());

  @Nullable Object value;
  private @Nullable Object wrapped;

  Element element() {
    return holding(new Element(held.size()));
  }

  List<Element> elements() {
    return new ArrayList<>(Arrays.asList(element(), element(), element()));
  }

  /** The keys are strings, since a map with keys that can change gets the default model. */
  <M extends Map<String, Element>> M filled(M map) {
    map.put("a", element());
    map.put("ab", element());
    map.put("c", element());
    return map;
  }

  /** For a writer, whose state shows only in what it wraps. */
  <T> T wrapping(T sink) {
    wrapped = sink;
    return sink;
  }

  String see() {
    if (wrapped == null || value == null) {
      return States.see(value);
    }
    try {
      ((Flushable) value).flush();
      return States.see(wrapped);
    } catch (IOException e) {
      return "closed";
    }
  }

  <T> T holding(T object) {
    held.add(object);
    return object;
  }
}
