package dev.faultline.slicer.framework;

import dev.faultline.slicer.program.Annotations;
import dev.faultline.slicer.program.MethodCode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names under which frameworks know the accessors and fields of an object. */
final class PropertyNames {
  private static final Pattern PREFIX = Pattern.compile("^(get|is|set|with)(?=\\p{Lu})");

  /** Annotations with which a method does more than give a property. */
  private static final Pattern ACTIVE = Pattern.compile("/springframework/|/ws/rs/|/validation/");

  private PropertyNames() {}

  /** One spelling for {@code shipTo}, {@code ship_to} and {@code getShipTo}. */
  static String of(String name) {
    return PREFIX.matcher(name).replaceFirst("").replaceAll("[_-]", "").toLowerCase(Locale.ROOT);
  }

  static boolean isAccessor(MethodCode method) {
    String name = method.node.name;
    return !method.isStatic()
        && method.node.desc.startsWith("()")
        && !method.node.desc.endsWith(")V")
        && !Annotations.any(method.node.visibleAnnotations, ACTIVE)
        && (PREFIX.matcher(name).find()
            || method.owner.node().fields.stream().anyMatch(field -> field.name.equals(name)));
  }

  /**
   * The names along a path such as {@code $.items[0].price}; empty if it has filters or functions.
   */
  static List<String> along(String path) {
    return path.matches("[\\w$.\\[\\]*'-]+")
        ? Pattern.compile("[\\p{L}_][\\w-]*")
            .matcher(path)
            .results()
            .map(name -> of(name.group()))
            .toList()
        : List.of();
  }
}
