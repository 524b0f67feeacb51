package dev.faultline.spectra;

import java.util.Set;

/**
 * What changed in the sources, production and test, since a git revision.
 *
 * @param ref the revision as the user named it; empty if none was
 * @param lines the lines that are new or edited
 * @param deletions the lines after which something was deleted; line 0 is the start of a file
 */
@Api
public record Changes(String ref, Set<Location> lines, Set<Location> deletions) {
  public static final Changes NONE = new Changes("", Set.of(), Set.of());

  public Changes {
    lines = Set.copyOf(lines);
    deletions = Set.copyOf(deletions);
  }
}
