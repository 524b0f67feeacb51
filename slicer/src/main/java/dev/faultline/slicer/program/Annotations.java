package dev.faultline.slicer.program;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;

/**
 * Reads the annotations that frameworks go by. Those of {@code javax} and {@code jakarta} are
 * alike.
 */
public final class Annotations {
  private Annotations() {}

  /** Whether any has a descriptor in which the pattern is found. */
  public static boolean any(@Nullable List<AnnotationNode> annotations, Pattern descriptor) {
    return annotations != null
        && annotations.stream().anyMatch(each -> descriptor.matcher(each.desc).find());
  }

  /** The strings among an annotation's values, at any depth. */
  public static Stream<String> texts(AnnotationNode annotation) {
    List<Object> pairs = annotation.values == null ? List.of() : annotation.values;
    return IntStream.range(0, pairs.size() / 2).boxed().flatMap(i -> textsIn(pairs.get(2 * i + 1)));
  }

  private static Stream<String> textsIn(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().flatMap(Annotations::textsIn);
    }
    if (value instanceof AnnotationNode nested) {
      return texts(nested);
    }
    return value instanceof String text ? Stream.of(text) : Stream.empty();
  }
}
