package dev.faultline.report.terminal;

import java.util.Locale;

/** Numbers for people, spelled the same in every locale. */
public final class Numbers {
  private Numbers() {}

  public static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as {@code 1 test}, {@code 4,200 tests} or {@code 2 classes}. */
  public static String count(long number, String noun) {
    return grouped(number) + " " + noun + (number == 1 ? "" : noun.endsWith("s") ? "es" : "s");
  }

  /** A share from 0 to 1, such as {@code 45.0%}. */
  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  /** With three decimals, or for a small score with two significant digits. */
  public static String score(double score) {
    if (Double.isInfinite(score)) {
      return "inf";
    }
    return score == 0
        ? "0"
        : String.format(Locale.ROOT, Math.abs(score) < 0.01 ? "%.2g" : "%.3f", score);
  }

  /** A mean rank is whole or a half. */
  public static String rank(double rank) {
    return String.format(Locale.ROOT, "%.1f", rank);
  }
}
