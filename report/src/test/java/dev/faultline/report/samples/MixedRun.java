package dev.faultline.report.samples;

import static dev.faultline.spectra.Step.Dependence.CRITERION;
import static dev.faultline.spectra.Step.Dependence.DATA;

import dev.faultline.spectra.Chance;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A run with three groups, in a file whose first 100 lines are elements. Two real failures share
 * line 10, a third has two failed checks, and a flaky one reaches line 10 by the shortest chain.
 */
public final class MixedRun {
  public static final String BANK = "bank/Bank.java";
  public static final String TEST = "bank/BankTest.java";
  public static final int CONSTANT = 101;

  private static final String TEST_SOURCE =
      "@DisplayName(\"Pays \\\"interest\\\" yearly\")\n" + "assertTrue(ok);\n".repeat(99);

  private MixedRun() {}

  public static Result result() {
    Row fee = failing("fee", Kind.REAL, new int[] {1, 11, 10});
    NearMiss rate = new NearMiss(NearMiss.Kind.DECLARATION, at(CONSTANT), "RATE", 1);
    int[] far = IntStream.concat(IntStream.of(2), IntStream.range(50, 80)).toArray();
    far[far.length - 1] = 10;
    int[][] many = IntStream.range(2, 62).mapToObj(i -> new int[] {i, 90}).toArray(int[][]::new);
    List<Row> rows =
        List.of(
            failing("luck", Kind.FLAKY, new int[] {5, 10}, new int[] {6, 40})
                .with(Fact.CHANCE, Optional.of(new Chance(at(40), Chance.Kind.CLOCK))),
            fee.with(Fact.NEAR_MISSES, List.of(rate)),
            failing("far", Kind.REAL, far),
            failing("all", Kind.REAL, new int[] {3, 20, 22, 23}, new int[] {4, 21, 24, 22}),
            row("many", true, many));
    Method method = new Method("bank.Bank", "pay", "(I)V");
    return new Result(
        IntStream.rangeClosed(1, 100).mapToObj(line -> new Element(at(line), method)).toList(),
        rows,
        ElementSet.EMPTY,
        Map.of(
            BANK,
            new SourceFile("src/" + BANK, bankSource(), "src/" + BANK),
            TEST,
            new SourceFile("test/" + TEST, TEST_SOURCE, "test/" + TEST),
            "bank/Ledger.java",
            new SourceFile(
                "src/bank/Ledger.java",
                "interface Ledger {\n  interface Entry {}\n}",
                "src/bank/Ledger.java")),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private static String bankSource() {
    return IntStream.rangeClosed(1, 100)
        .mapToObj(line -> "    sum += " + "amount + ".repeat(line % 2 * 20) + line + ";\n")
        .collect(Collectors.joining("", "", "  static final int RATE = 3;\n"));
  }

  private static Row failing(String name, Kind verdict, int[]... checks) {
    return row(name, false, checks)
        .withOutcome(Outcome.FAILED, "java.lang.AssertionError: " + name)
        .with(Fact.VERDICT, FailureVerdict.of(verdict, ""));
  }

  /** A check is its line in the test, and then the lines of its chain. */
  private static Row row(String name, boolean held, int[]... checks) {
    List<Criterion> criteria = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    for (int[] check : checks) {
      ElementSet lines = ElementSet.of(Arrays.stream(check).skip(1).map(at -> at - 1).toArray());
      Location place = new Location(TEST, check[0]);
      Slice slice = new Slice(lines, lines, ElementSet.EMPTY);
      criteria.add(new Criterion(Criterion.Kind.ASSERTION, place, held, slice));
      steps.add(new Step(-1, place, CRITERION, "", "", Observation.NONE));
      for (int i = 1; i < check.length; i++) {
        Observation value = new Observation("" + check[i], 0, 0, -1);
        steps.add(new Step(steps.size() - 1, at(check[i]), DATA, "sum", "", value));
      }
    }
    Slice all = criteria.stream().map(Criterion::slice).reduce(Slice::union).orElseThrow();
    return CartRun.passing("bank.BankTest#" + name, Status.COMPLETE, all.lines(), all, criteria)
        .withChains(held ? List.of() : steps);
  }

  private static Location at(int line) {
    return new Location(BANK, line);
  }
}
