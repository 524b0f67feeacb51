package dev.faultline.defects4j.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Structure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class GroundTruthTest {
  /** Lines that end in a comment have bytecode. */
  private static final String SOURCE =
      """
      package shop;
      class Cart {
        int limit;
        int total(int a, int b) {
          int sum = add(a, // 5
              b);
          int unused;
          if (sum > limit // 8
              && b > 0) { // 9
            sum = limit; // 10
          }
          try {
            log(sum); // 13
          } catch (RuntimeException e) { // 14
            sum = 0; // 15
          }
          return sum; // 17
        }
        void clear() {
          limit = 0; // 20
        } // 21
        void later() {
          run(new Runnable() { // 23
            public void run() {
              clear(); // 25
            } // 26
          });
        } // 28
        void sort(int a) {
          if (a > 0) { // 30
            if (a > 9) { // 31
              big(); // 32
            }
          } else if (a < 0) { // 34
            negative(); // 35
          } else {
            zero(); // 37
          }
          done(); // 39
        } // 40
      }
      """;

  private static final Result RESULT = result(SOURCE);
  private static final Bug BUG = new Bug("Shop", 1);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aChangedLineWithoutBytecodeStandsForItsStatement() {
    GroundTruth truth = patch("@@ -6 +6 @@\n-  c);\n+  b);\n");
    assertThat(lines(truth.faulty())).containsExactly(5);
    assertThat(lines(truth.candidates())).isEmpty();
  }

  @Test
  public void aChangedConditionIsOneStatementWithoutItsBody() {
    GroundTruth truth = patch("@@ -8,2 +8,2 @@\n-if (x\n-&& y) {\n+if (sum\n+&& b > 0) {\n");
    assertThat(lines(truth.faulty())).containsExactly(8, 9);
    assertThat(truth.faultyStatements()).isEqualTo(1);
  }

  @Test
  public void anAnonymousClassIsNoPartOfTheStatementThatHoldsIt() {
    assertThat(lines(patch("@@ -23 +23 @@\n-a(\n+run(\n").all())).containsExactly(23);
    assertThat(lines(patch("@@ -25 +25 @@\n-a();\n+clear();\n").all())).containsExactly(25);
  }

  @Test
  public void missingCodeHasTheNeighbouringStatementsAsCandidates() {
    assertThat(missingAbove(8)).as("past a bare declaration").containsExactly(5, 8, 9);
    assertThat(missingAbove(5)).as("first in the method").containsExactly(5);
    assertThat(missingAbove(10)).as("first in a branch").containsExactly(8, 9, 10);
    assertThat(missingAbove(11)).as("last in a branch, before a try").containsExactly(10, 13);
    assertThat(missingAbove(21)).as("last in the method").containsExactly(20, 21);
    assertThat(missingAbove(9)).as("inside a condition").containsExactly(8, 9);
    assertThat(missingAbove(19)).as("a whole method").isEmpty();
  }

  @Test
  public void aMissingElseHasTheConditionBeforeItAndWhatRunsInstead() {
    String closing = "-} else if (a == 5) {\n-  five();\n";
    assertThat(candidates("@@ -34,2 +33,0 @@\n" + closing)).containsExactly(30, 34);
    assertThat(candidates("@@ -36,2 +35,0 @@\n" + closing)).containsExactly(34, 37);
    assertThat(candidates("@@ -33,2 +32,0 @@\n" + closing)).containsExactly(31, 39);
    assertThat(candidates("@@ -34,3 +33,0 @@\n-}\n-else {\n-five();\n"))
        .as("after a brace of its own line")
        .containsExactly(30, 34);
    assertThat(candidates("@@ -34,3 +33,0 @@\n-else {\n-five();\n-}\n"))
        .as("after the inner branch has ended")
        .containsExactly(31, 39);
    assertThat(candidates("@@ -36 +36 @@\n-} else if (a == 0) {\n+} else {\n"))
        .as("an else that gets a condition")
        .containsExactly(34, 37);
  }

  @Test
  public void aHunkLiesWhereItsTextIsWhateverItsHeaderSays() {
    for (int stated : List.of(29, 30, 31, 32, 70)) {
      String hunk = "@@ -%d,2 +%<d,2 @@\r\n \tif (a > 9) { // 31\r\n-huge();\r\n+big(); // 32\r\n";
      assertThat(lines(patch(hunk.formatted(stated)).all())).containsExactly(32);
    }
    assertThat(candidates("@@ -12,2 +12 @@\n-check();\n }\n"))
        .as("the nearest of several places")
        .containsExactly(10, 13);
  }

  @Test
  public void aChangedSignatureHasTheFirstStatementAsCandidate() {
    assertThat(lines(patch("@@ -19 +19 @@\n-synchronized void clear() {\n+void clear() {\n").all()))
        .containsExactly(20);
  }

  @Test
  public void commentsBracesAndOtherFilesAreNoFaults() {
    assertThat(lines(patch("@@ -11,2 +11,1 @@\n-  // why\n-  }\n+    }\n").all())).isEmpty();
    String resource = "--- a/rules.txt\n+++ b/rules.txt\n@@ -5 +5 @@\n-a\n+b\n";
    assertThat(lines(GroundTruth.ofPatch(resource, RESULT).all())).isEmpty();
  }

  @Test
  public void aMovedBraceHasItsNeighboursAsCandidatesUnlessCodeChangesToo() {
    String moved = "@@ -10,2 +10,2 @@\n-}\n sum = limit;\n+}\n";
    assertThat(lines(patch(moved).candidates())).containsExactly(8, 9, 10, 13);
    assertThat(lines(patch(moved + "@@ -20 +20 @@\n-a();\n+limit = 0;\n").all()))
        .containsExactly(20);
  }

  @Test
  public void codeThatLooksLikeAFileHeaderStaysCode() {
    assertThat(lines(patch("@@ -10,2 +10,2 @@\r\n--- sum;\r\n+++ sum;\r\n\r\n").faulty()))
        .containsExactly(10);
  }

  @Test
  public void aSourceThatDoesNotParseFallsBackToLines() {
    Result broken = result(SOURCE.replace("class Cart {", "klass Cart ("));
    String patch = "+++ b/shop/Cart.java\n@@ -9 +9 @@\n-a\n+b\n@@ -21 +20,0 @@\n-c();\n";
    assertThat(lines(GroundTruth.ofPatch(patch, broken).all())).containsExactly(9, 20, 21);
  }

  @Test
  public void publishedLabelsUseCandidatesInPlaceOfAnOmission() throws IOException {
    Path directory = folder.getRoot().toPath();
    Files.writeString(
        directory.resolve("Shop-1.buggy.lines"),
        "shop/Cart.java#6#  b); // caf\u00e9, #2\r\n\r\nshop/Cart.java#13#FAULT_OF_OMISSION\r\n"
            + "shop/Cart.java#20#FAULT_OF_OMISSION",
        StandardCharsets.ISO_8859_1);
    Files.writeString(
        directory.resolve("Shop-1.candidates"), "\uFEFFshop/Cart.java#13,shop/Cart.java#17\n");
    GroundTruth truth =
        GroundTruth.ofLabels(FaultLabels.read(directory, BUG).orElseThrow(), RESULT);
    assertThat(lines(truth.faulty())).containsExactly(5);
    assertThat(lines(truth.candidates())).containsExactly(17, 20);
    assertThat(FaultLabels.read(directory, new Bug("Shop", 2))).isEmpty();
  }

  @Test
  public void aMalformedLabelIsNamed() throws IOException {
    Path directory = folder.getRoot().toPath();
    Files.writeString(directory.resolve("Shop-1.buggy.lines"), "\nshop/Cart.java:6\n");
    assertThatThrownBy(() -> FaultLabels.read(directory, BUG))
        .isInstanceOf(InputException.class)
        .hasMessageEndingWith("Shop-1.buggy.lines, line 2: expected FILE#LINE#CODE");
  }

  private static List<Integer> missingAbove(int line) {
    GroundTruth truth = patch("@@ -%d +%d,0 @@\n-  check();\n".formatted(line, line - 1));
    assertThat(lines(truth.faulty())).isEmpty();
    return lines(truth.candidates());
  }

  private static List<Integer> candidates(String hunks) {
    return lines(patch(hunks).candidates());
  }

  private static GroundTruth patch(String hunks) {
    String header = "--- a/src/shop/Cart.java\n+++ b/src/shop/Cart.java\t2020-01-01\n";
    return GroundTruth.ofPatch(header + hunks, RESULT);
  }

  private static List<Integer> lines(ElementSet set) {
    return Arrays.stream(set.toArray()).mapToObj(i -> RESULT.elements().get(i).line()).toList();
  }

  private static Result result(String source) {
    List<String> lines = source.lines().toList();
    Method method = new Method("shop.Cart", "total", "(II)I");
    List<Element> elements =
        IntStream.rangeClosed(1, lines.size())
            .filter(line -> lines.get(line - 1).endsWith("// " + line))
            .mapToObj(line -> new Element(new Location("shop/Cart.java", line), method))
            .toList();
    Map<String, SourceFile> sources =
        Map.of(
            "shop/Cart.java", new SourceFile("src/shop/Cart.java", source, "src/shop/Cart.java"));
    return new Result(
        elements,
        List.of(),
        ElementSet.EMPTY,
        sources,
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }
}
