package dev.faultline.slicer.model;

/** Matches text against a pattern in which {@code *} stands for anything. */
final class Glob {
  private final String[] parts;

  Glob(String pattern) {
    parts = pattern.split("\\*", -1);
  }

  boolean matches(String text) {
    if (parts.length == 1) {
      return text.equals(parts[0]);
    }
    if (!text.startsWith(parts[0])) {
      return false;
    }
    int at = parts[0].length();
    for (int i = 1; i < parts.length - 1; i++) {
      int found = text.indexOf(parts[i], at);
      if (found < 0) {
        return false;
      }
      at = found + parts[i].length();
    }
    String last = parts[parts.length - 1];
    return text.length() - at >= last.length() && text.endsWith(last);
  }
}
