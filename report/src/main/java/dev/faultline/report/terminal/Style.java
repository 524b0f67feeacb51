package dev.faultline.report.terminal;

/** How a piece of text looks on a terminal. */
public enum Style {
  PLAIN("0"),
  BOLD("1"),
  DIM("2"),
  RED("31"),
  GREEN("32"),
  YELLOW("33"),
  CYAN("36");

  private final String code;

  Style(String code) {
    this.code = code;
  }

  /** A part of a line. */
  record Text(Style style, String text) {}

  Text of(String text) {
    return new Text(this, text);
  }

  String around(String text) {
    return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
  }
}
