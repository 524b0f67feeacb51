package dev.faultline.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.spectra.Chance;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Step;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.Test;

/** The screen tells no less than the test's own output, and starts with what to do. */
public class ScreenTest {
  private static final String ID = "shop.CartTest#twoOfAKind";
  private static final String OWN_FRAME = "\tat shop.CartTest.twoOfAKind(CartTest.java:7)\n";

  @Test
  public void theAnswerIsInTheFirstFiveLines() {
    assertThat(screen(CartRun.result(), 120).lines().limit(5))
        .map(line -> line.strip().split("[: ]")[0])
        .containsExactly("6", "Verdict", "First", "Confidence", "FAILED");
  }

  @Test
  public void showsTheRootCauseAndWhereItWasThrown() {
    assertThat(
            screenOf(
                "p.A: one\n"
                    + OWN_FRAME
                    + "Caused by: p.B: two\nCaused by: p.C: three\nCaused by: p.D: four\n"
                    + "Caused by: java.lang.NumberFormatException: For input string: \"8o\"\n"
                    + "\tat java.base/java.lang.Integer.parseInt(Integer.java:1)\n"
                    + "\tat shop.Tax.on(Tax.java:7)\n"))
        .containsSubsequence(
            "p.A: one",
            "(1 more cause)",
            "Caused by: java.lang.NumberFormatException: For input string: \"8o\"",
            "thrown at src/main/java/shop/Tax.java:7",
            "at src/test/java/shop/CartTest.java:7");
  }

  @Test
  public void showsWhatAServerThrewAndTheFileThatTheFailureNames() {
    String screen =
        screenOf(
            "java.lang.AssertionError: expected:<200> but was:<500>\n"
                + OWN_FRAME
                + "[faultline] thrown in thread http-1\np.Broken: bad tag in cart.html\n"
                + "\tat shop.Tax.on(Tax.java:7)\n"
                + "[faultline] read web/art.html\n[faultline] read web/cart.html\n");

    assertThat(screen)
        .contains(
            "Thread http-1 threw p.Broken: bad tag in cart.html",
            "thrown at src/main/java/shop/Tax.java:7",
            "read web/art.html, web/cart.html");
    assertThat(screen.lines().toList().get(2)).endsWith("was read: web/cart.html");
    assertThat(screen.lines().toList().get(3))
        .endsWith("Broken was thrown at src/main/java/shop/Tax.java:7");
  }

  @Test
  public void keepsBothOfTwoLongValuesAroundTheirDifference() {
    String same = "word ".repeat(400);

    assertThat(screenOf(mismatch(same + "left" + same, same + "right" + same)))
        .containsPattern("expected: \\.\\.\\..*word left.*\n +actual: +\\.\\.\\..*word right");
  }

  @Test
  public void showsWhiteSpaceWhereThatIsTheDifference() {
    assertThat(screenOf(mismatch("a b\r\n", "a b\n")))
        .contains("    expected: a·b\\r\\n\n    actual:   a·b\\n\n" + " ".repeat(17) + "^\n");
    assertThat(screenOf(mismatch("1\u00a0kg", "1 kg"))).contains("1\\u00a0kg", "1·kg");
    assertThat(screenOf(mismatch("a", "a "))).contains("actual:   a·");
    assertThat(screenOf(mismatch("1", "2"))).doesNotContain("actual:");
  }

  @Test
  public void aFailureIsPlacedInTheTestsOwnMethod() {
    assertThat(
            screenOf(
                "java.lang.AssertionError\n\tat shop.Checks.same(Checks.java:3)\n"
                    + "\tat shop.CartTest.helper(CartTest.java:20)\n"
                    + "\tat shop.CartTest.lambda$twoOfAKind$0(CartTest.java:5)\n"
                    + OWN_FRAME))
        .contains("    at src/test/java/shop/CartTest.java:5\n");
  }

  @Test
  public void aMissingExceptionIsNotSaidToComeFromAMethod() {
    Location check = new Location(CartRun.TEST, 7);
    Row row =
        CartRun.failing(
            ID,
            "java.lang.AssertionError",
            List.of(
                new Step(-1, check, Step.Dependence.CRITERION, "", "", Observation.NONE),
                new Step(
                    0,
                    new Location(CartRun.TAX, 7),
                    Step.Dependence.EXCEPTION,
                    "on",
                    "",
                    Observation.NONE),
                new Step(
                    1,
                    new Location(CartRun.CART, 21),
                    Step.Dependence.EXCEPTION,
                    "total",
                    "",
                    Observation.NONE)));
    Criterion missing = new Criterion(Criterion.Kind.MISSING_EXCEPTION, check, false, row.slice());

    assertThat(screen(CartRun.with(row.withSlices(row.slice(), List.of(missing))), 120))
        .contains("on() did not throw")
        .doesNotContain("exception from");
  }

  @Test
  public void aFlakyFailureNamesWhereChanceEntered() {
    Row row =
        CartRun.failing(ID, "java.lang.AssertionError")
            .with(Fact.VERDICT, FailureVerdict.of(FailureVerdict.Kind.FLAKY, ""))
            .with(
                Fact.CHANCE,
                Optional.of(new Chance(new Location(CartRun.TAX, 7), Chance.Kind.CLOCK)));

    assertThat(screen(CartRun.with(row), 120))
        .contains("Chance: the clock entered at src/main/java/shop/Tax.java:7")
        .doesNotContain("First suspect");
  }

  @Test
  public void aCheckWithNoKnownFileIsNoPlace() {
    Row row = CartRun.failing(ID, "", List.of()).withOutcome(Outcome.FAILED, "p.Broken");
    Criterion check =
        new Criterion(Criterion.Kind.ASSERTION, new Location("", 0), false, row.slice());

    assertThat(screen(CartRun.with(row.withSlices(row.slice(), List.of(check))), 120))
        .contains("p.Broken")
        .doesNotContain("at :0");
  }

  @Test
  public void everyLineFitsTheWidth() {
    Random random = new Random(7);
    for (int round = 0; round < 200; round++) {
      int width = 50 + random.nextInt(120);
      Map<String, SourceFile> sources = new HashMap<>();
      for (String file : List.of(CartRun.CART, CartRun.TAX, CartRun.TEST)) {
        String code = (words(random).replace('\n', ' ') + "\n").repeat(30);
        sources.put(
            file,
            new SourceFile(
                "folder/".repeat(random.nextInt(20)) + file,
                code,
                "folder/".repeat(random.nextInt(20)) + file));
      }
      Row row =
          CartRun.failing(ID + "[" + words(random) + "]", mismatch(words(random), words(random)));

      assertThat(screen(CartRun.with(sources, row), width).lines())
          .allMatch(line -> line.codePointCount(0, line.length()) <= width);
    }
  }

  @Test
  public void wrappingLosesNothingButSpaces() {
    Random random = new Random(8);
    for (int round = 0; round < 500; round++) {
      String line = " ".repeat(random.nextInt(70)) + words(random);
      StringWriter text = new StringWriter();
      new Terminal(new PrintWriter(text), false, 50).println(line);

      assertThat(text.toString()).isEqualToIgnoringWhitespace(line);
    }
  }

  @Test
  public void wrappingKeepsEverySpaceBetweenQuotesVisible() {
    for (String quoted : List.of("\"  a \\\" b \"", "' '", '"' + " ab  cd".repeat(20) + '"')) {
      for (int before = 1; before < 50; before++) {
        StringWriter text = new StringWriter();
        new Terminal(new PrintWriter(text), false, 50).println("x".repeat(before) + " = " + quoted);

        assertThat(String.join("", text.toString().lines().map(String::strip).toList()))
            .endsWith(quoted);
      }
    }
  }

  @Test
  public void aRunThatIsRedForAnotherReasonIsNeverCalledGreen() {
    Result result =
        CartRun.with(CartRun.unsliced("T#a", Outcome.PASSED, ElementSet.of(1)))
            .withProblems(List.of("A test JVM died."));

    assertThat(screen(result, 120)).contains("A test JVM died.").doesNotContain("No test failed");
  }

  @Test
  public void saysThatOnlyAPartOfTheSuiteRan() {
    Partial partial = new Partial(List.of("shop.CartTest"), List.of("a", "b"));

    assertThat(screen(CartRun.result().with(Fact.PARTIAL, partial), 120))
        .contains("(only 1 test class ran, less 2 passing tests)");
  }

  @Test
  public void confidenceIsAChanceUnlessOnlyCoverageIsKnown() {
    assertThat(screen(CartRun.result(), 120))
        .containsPattern("Confidence: about \\d?[05]% for this line");
    assertThat(screen(CartRun.with(CartRun.unsliced("T#a", Outcome.FAILED, ElementSet.of(1))), 120))
        .contains("Confidence: low (only coverage is known)");
  }

  @Test
  public void noScoreLooksLikeZeroUnlessItIs() {
    assertThat(List.of(0.5, 0.00421, 0.0000031, 0.0).stream().map(Numbers::score))
        .containsExactly("0.500", "0.0042", "3.1e-06", "0");
  }

  private static String words(Random random) {
    StringBuilder text = new StringBuilder();
    for (int word = random.nextInt(12); word > 0; word--) {
      text.append((random.nextInt(5) == 0 ? "𝒳" : "x").repeat(1 << random.nextInt(8)));
      text.append(random.nextInt(6) == 0 ? '\n' : ' ');
    }
    return text.toString();
  }

  private static String mismatch(String expected, String actual) {
    return "java.lang.AssertionError: expected: <" + expected + "> but was: <" + actual + ">";
  }

  private static String screenOf(String failure) {
    return screen(CartRun.with(CartRun.failing(ID, "").withOutcome(Outcome.FAILED, failure)), 120);
  }

  private static String screen(Result result, int width) {
    StringWriter text = new StringWriter();
    RunSummary.print(result, Path.of("out"), new Terminal(new PrintWriter(text), false, width));
    return text.toString().replace(System.lineSeparator(), "\n");
  }
}
