package dev.faultline.slicer.heap;

import dev.faultline.slicer.library.ObjectKind;
import java.util.BitSet;

/** Numbers the classes of heap locations. A field is its own id; these come before the fields. */
public final class Locations {
  /** The arrays come first, in the order of the JVM's array instructions. */
  public static final int ARRAY_KINDS = 8;

  public static final int COLLECTION = 8;
  public static final int TEXT = 9;

  /** Any other library state, and the fields of library classes. */
  public static final int OTHER = 10;

  /** Among the effects of code: it may write any field, by reflection. No cell lies here. */
  public static final int ANY_FIELD = 11;

  /** Among the effects of code: it may consume a stream, and so run the callbacks of its stages. */
  public static final int STREAM = 12;

  private static final String ELEMENTS = "IJFDLBCS";

  private Locations() {}

  /** The location of an object's cells or hidden state; the name is as {@code Class} gives it. */
  public static int of(ObjectKind kind, String className) {
    return switch (kind) {
      case ARRAY -> ofElement(className.charAt(1));
      case HASH_MAP, COLLECTION, ENTRY -> COLLECTION;
      case TEXT -> TEXT;
      default -> OTHER;
    };
  }

  private static int ofElement(char descriptor) {
    return ELEMENTS.indexOf(descriptor == 'Z' ? 'B' : descriptor == '[' ? 'L' : descriptor);
  }

  /** Adds what a write may reach through an operand that is declared with this kind and name. */
  public static void addDeclared(ObjectKind kind, String className, BitSet locations) {
    if (kind.hasState()) {
      locations.set(of(kind, className));
      locations.set(OTHER);
    } else if (className.equals("java.lang.Object")) {
      locations.set(0, OTHER + 1);
    }
    if (kind == ObjectKind.OPAQUE) {
      // Appendable, Iterable and their like.
      locations.set(COLLECTION, TEXT + 1);
    }
  }
}
