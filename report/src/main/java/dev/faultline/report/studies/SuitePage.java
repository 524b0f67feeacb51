package dev.faultline.report.studies;

import static dev.faultline.report.studies.Cells.row;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.studies.TestSpelling;
import dev.faultline.studies.prioritize.PriorityOrder;
import dev.faultline.studies.reduce.Reduction;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** An order or a subset of the tests. */
public final class SuitePage {
  private SuitePage() {}

  public static Page of(PriorityOrder order) {
    return new Page(
        "Test order",
        List.of(
            Block.list(
                "Tests by the " + order.strategy() + " strategy",
                "The first " + order.fullAfter() + " cover as much as the whole suite.",
                List.of("place", "covered so far", "test"),
                IntStream.range(0, order.tests().size())
                    .mapToObj(i -> row(i + 1, order.covered().get(i), order.tests().get(i))))));
  }

  public static Page of(Reduction reduction) {
    return new Page(
        "Reduced suite",
        List.of(Block.list("Tests kept", summary(reduction), "test", reduction.tests())));
  }

  public static String summary(Reduction reduction) {
    return "Kept %s of %s, with %s of the suite's coverage%s."
        .formatted(
            Numbers.grouped(reduction.tests().size()),
            Numbers.count(reduction.suiteSize(), "test"),
            Cells.share(reduction.covered()),
            reduction.suiteNanos() == 0
                ? ""
                : " in "
                    + Cells.percent(100.0 * reduction.nanos() / reduction.suiteNanos())
                    + " of its time");
  }

  /**
   * Patterns for Surefire's {@code includesFile} or, joined by commas, its {@code -Dtest}. Surefire
   * cannot name one invocation on every framework, so a method comes with all of its own.
   */
  public static List<String> surefirePatterns(List<String> tests) {
    Map<String, Set<String>> methods = new LinkedHashMap<>();
    for (String test : tests) {
      TestSpelling name = TestSpelling.parse(test);
      Set<String> ofClass =
          methods.computeIfAbsent(name.className(), type -> new LinkedHashSet<>());
      ofClass.add(
          name.method().isEmpty()
              ? "*"
              : name.method().replaceAll("[^\\p{javaJavaIdentifierPart}]", "?"));
      if (!name.invocation().isEmpty()) {
        ofClass.add(name.method().replaceAll("[^\\p{javaJavaIdentifierPart}]", "?") + "[*]");
      }
    }
    return methods.entrySet().stream()
        .map(type -> type.getKey() + "#" + String.join("+", type.getValue()))
        .toList();
  }
}
