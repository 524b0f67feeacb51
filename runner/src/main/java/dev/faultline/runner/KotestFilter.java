package dev.faultline.runner;

import java.util.ArrayList;
import java.util.List;

/**
 * Leaves out tests of a Kotest spec. They come into being only while the spec runs, so no selector
 * of the Platform reaches them, and an id does not tell which containers lead to its test. Kotest
 * has a filter of its own, which can name the tests to leave out.
 */
final class KotestFilter {
  private static final String PROPERTY = "kotest.filter.tests";

  private KotestFilter() {}

  /**
   * Takes patterns for tests to leave out. Only those that name one test of these classes count.
   */
  static void exclude(List<String> patterns, List<String> classes) {
    if (TestClasses.loader.getResource("io/kotest/core/spec/Spec.class") == null) {
      return;
    }
    List<String> names = new ArrayList<>();
    for (String pattern : patterns) {
      if (classes.contains(TestIds.classOf(pattern)) && !TestIds.nameOf(pattern).isEmpty()) {
        names.add(TestIds.nameOf(pattern));
      }
    }
    if (!names.isEmpty()) {
      System.setProperty(PROPERTY, allBut(names));
    }
  }

  /**
   * A regular expression for paths such as {@code Spec/container -- test}. Kotest splits it at
   * commas and rewrites stars, so it has neither.
   */
  static String allBut(List<String> names) {
    List<String> escaped = new ArrayList<>();
    for (String name : names) {
      StringBuilder text = new StringBuilder();
      // An id puts brackets around what follows a name's first parenthesis.
      name.replaceFirst("^([^\\[(]+)\\[(\\(.*)]$", "$1$2")
          .codePoints()
          .forEach(c -> text.append("\\x{").append(Integer.toHexString(c)).append('}'));
      escaped.add(text.toString());
    }
    return "(?!(.+ -- |[^/ ]+/)?(" + String.join("|", escaped) + ")$).+";
  }
}
