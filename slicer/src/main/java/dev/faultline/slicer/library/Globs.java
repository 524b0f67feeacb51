package dev.faultline.slicer.library;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jacoco.core.runtime.WildcardMatcher;

/** Patterns on names, in which {@code *} stands for anything. */
final class Globs {
  // Nearly all patterns are names or prefixes, for which a regular expression is slow.
  private final Set<String> names = new HashSet<>();
  private final List<String> prefixes = new ArrayList<>();
  private final List<WildcardMatcher> others = new ArrayList<>();

  Globs(List<String> patterns) {
    for (String pattern : patterns) {
      int star = pattern.indexOf('*');
      String start = star < 0 ? pattern : pattern.substring(0, star);
      if (pattern.contains("?")
          || pattern.contains(":")
          || !pattern.substring(start.length()).replace("*", "").isEmpty()) {
        others.add(new WildcardMatcher(pattern));
      } else if (star < 0) {
        names.add(pattern);
      } else {
        prefixes.add(start);
      }
    }
  }

  boolean matches(String name) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    for (WildcardMatcher other : others) {
      if (other.matches(name)) {
        return true;
      }
    }
    return names.contains(name);
  }

  boolean matchesAny(List<String> candidates) {
    for (String name : candidates) {
      if (matches(name)) {
        return true;
      }
    }
    return false;
  }
}
