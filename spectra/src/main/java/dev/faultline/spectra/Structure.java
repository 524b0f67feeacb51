package dev.faultline.spectra;

import org.jspecify.annotations.Nullable;

/**
 * What coverage needs to know beyond lines. A part is null when it was not measured.
 *
 * @param generated the elements that hold nothing but compiler-generated code; coverage leaves them
 *     out, and rankings do not
 * @param methods each method that is not generated, at its first line
 */
@Api
public record Structure(
    ElementSet generated,
    @Nullable Goals<Element> methods,
    @Nullable Goals<Branch> branches,
    @Nullable DefUse defUse) {
  public static final Structure UNKNOWN = new Structure(ElementSet.EMPTY, null, null, null);
}
