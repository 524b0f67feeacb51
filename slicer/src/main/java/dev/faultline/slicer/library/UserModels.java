package dev.faultline.slicer.library;

import java.util.List;

/**
 * What a user adds to the tables.
 *
 * @param assertions globs on {@code pkg.Class#method}, or on a whole class
 * @param rules sections and rules, one to a line, which go before the tables' own
 */
public record UserModels(List<String> assertions, List<String> rules) {
  public static final UserModels NONE = new UserModels(List.of(), List.of());

  /** Globs on the binary names of the types that have rules. */
  public List<String> types() {
    return rules.stream()
        .filter(entry -> entry.startsWith("["))
        .flatMap(section -> RuleFile.words(section.substring(1, section.length() - 1)).stream())
        .map(type -> type.replaceFirst("^=", ""))
        .toList();
  }

  public boolean hasRulesFor(List<String> binaryNames) {
    return new Globs(types()).matchesAny(binaryNames);
  }

  /**
   * The rules of a file in the tables' format.
   *
   * @throws IllegalArgumentException with a message for the user, if an entry is malformed
   */
  public static List<String> parse(String text) {
    List<String> entries = RuleFile.entries(text);
    for (int i = 0; i < entries.size(); i++) {
      String entry = entries.get(i);
      boolean section = entry.startsWith("[") && entry.endsWith("]");
      if (!section && (i == 0 || !entry.contains(" : "))) {
        throw new IllegalArgumentException(
            "'"
                + entry
                + "' is neither a [section] of types nor a rule 'methods : effects' within one");
      }
      String effects = section ? "" : entry.substring(entry.indexOf(" : ") + 3);
      for (String word : section ? List.<String>of() : RuleFile.words(effects)) {
        try {
          Model.requireKnown(word);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
          throw new IllegalArgumentException("'" + word + "' in '" + entry + "' is no effect", e);
        }
      }
    }
    return entries;
  }
}
