package dev.faultline.slicer.library;

import java.util.List;
import org.jacoco.core.runtime.WildcardMatcher;

/** Patterns on names, in which {@code *} stands for anything. */
final class Globs {
  private final WildcardMatcher matcher;

  Globs(List<String> patterns) {
    matcher = new WildcardMatcher(String.join(":", patterns));
  }

  boolean matches(String name) {
    return matcher.matches(name);
  }

  boolean matchesAny(List<String> names) {
    return names.stream().anyMatch(matcher::matches);
  }
}
