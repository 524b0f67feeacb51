package dev.faultline.slicer.program;

/**
 * A field, resolved to the class that declares it.
 *
 * @param id unique among fields, and at least {@link #FIRST_ID}
 * @param owner the declaring class, or the first class on the way there that is not known
 */
public record Field(int id, String owner, String name) {
  /** Smaller numbers stand for kinds of arrays and of library state. */
  public static final int FIRST_ID = 16;
}
