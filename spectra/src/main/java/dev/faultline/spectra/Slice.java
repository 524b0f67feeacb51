package dev.faultline.spectra;

/**
 * What a criterion, or all the criteria of a test, depend on.
 *
 * @param lines the backward dynamic slice
 * @param relevant the slice and what potential dependences add to it
 * @param inherited lines that ran only outside the test
 */
@Api
public record Slice(ElementSet lines, ElementSet relevant, ElementSet inherited) {
  public static final Slice EMPTY = new Slice(ElementSet.EMPTY, ElementSet.EMPTY, ElementSet.EMPTY);

  /** What either depends on. */
  public Slice union(Slice other) {
    return new Slice(
        lines.union(other.lines), relevant.union(other.relevant), inherited.union(other.inherited));
  }
}
