package dev.faultline.benchmarks.influence;

import java.io.Serializable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What containers hold: an object whose state decides its equality, order and text. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 8.
public final class Element implements Comparable<Element>, Serializable {
  private static final long serialVersionUID = 1;
  private static final Pattern VALUE = Pattern.compile("(element\\d+)=-?\\d+");

  private final int name;
  private int value;

  Element(int name) {
    this.name = name;
    this.value = name;
  }

  /** A container's text without the state of its elements. */
  static String withoutValues(String text) {
    return VALUE.matcher(text).replaceAll("$1");
  }

  String name() {
    return "element" + name;
  }

  /** The first becomes the last, and the others become the first. */
  void change() {
    value = name == 0 ? 99 : -name;
  }

  @Override
  public int compareTo(Element other) {
    return Integer.compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Element && ((Element) other).value == value;
  }

  @Override
  public int hashCode() {
    return value;
  }

  @Override
  public String toString() {
    return name() + "=" + value;
  }
}
