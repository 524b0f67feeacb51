package dev.faultline.cli.mcp;

import java.util.Map;
import java.util.Optional;

/** The arguments of a call, which the SDK has checked against the tool's schema. */
record Arguments(Map<String, Object> values) {
  private static final int USUAL_CHARS = 8000;

  /** Agents often send an empty text for an argument that they do not want. */
  Optional<String> text(String name) {
    return Optional.ofNullable((String) values.get(name)).filter(text -> !text.isBlank());
  }

  Optional<Integer> number(String name) {
    return Optional.ofNullable((Number) values.get(name)).map(Number::intValue);
  }

  boolean flag(String name) {
    return Boolean.TRUE.equals(values.get(name));
  }

  int maxChars() {
    return number("max_chars").orElse(USUAL_CHARS);
  }
}
