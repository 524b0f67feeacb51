package dev.faultline.sbfl.feature;

import static dev.faultline.sbfl.Rows.failed;
import static dev.faultline.sbfl.Rows.passed;
import static dev.faultline.sbfl.Rows.result;
import static dev.faultline.sbfl.Rows.withSource;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.Arrays;
import org.junit.Test;

/** The values of single features, whatever their weights. Two lines make a method. */
public class FeaturesTest {
  @Test
  public void aRareWordCountsForItsLineItsMethodAndItsFile() {
    Row test = failed("ssss").withId("rejects.CartTest#testParsesQuantity");
    Result result =
        withSource(
            result(4, test),
            "cart.parser(x);",
            "cart.add(x); // quantity",
            "cart.rejects();",
            "return cart;");
    double rare = Feature.damped(Math.log(4) / Math.log(5));

    assertValues(result, "words.line", rare, 0, 0, 0);
    assertValues(result, "words.method", rare, rare, 0, 0);
    assertValues(result, "words.file", rare, rare, rare, rare);
  }

  @Test
  public void aSpecialCaseIsMeasuredAgainstTheBestCheckedSuspectOfItsFile() {
    Result result = result(4, failed("sss."), passed("ss.s"), passed("shhs"), passed("s..s"));
    assertValues(result, "special-case", 0, 1, 2);
  }

  @Test
  public void aTestsNameIsSplitIntoStemsWithoutItsPackageOrItsPrefix() {
    assertThat(Vocabulary.stemsOfTest("rejects.TestXMLReader#next_tag_is_skipped[2]"))
        .containsExactlyInAnyOrder("xml", "reade", "next", "tag", "skipp");
    assertThat(Vocabulary.stemsOfTest("")).isEmpty();
  }

  @Test
  public void onlyTheRootCausesProductionFramesCount() {
    String trace =
        """
        p.Wrapper: no
        \tat p.A$1.m2(A.java:5)
        Caused by: p.Refusal: no
        \tat java.base/java.util.List.get(List.java:9)
        \tat p.A$0.m1(A.java:4)
        \tat p.A$0.m0(A.java:1)""";
    Result result = result(6, failed("ssssss").withOutcome(Outcome.FAILED, trace));
    assertValues(result, "stack-trace.method", Math.sqrt(0.5), Math.sqrt(0.5), 1, 1, 0, 0);
  }

  @Test
  public void aTabIsFourColumnsAndAMissingLineLiesInAMethodsBody() {
    Result result = withSource(result(4, failed("ssss")), "a = 1;", "   b();", "\t   c();");
    assertValues(result, "nesting", 0, 2, 3, Feature.damped(8));
  }

  @Test
  public void aFileIsGeneratedIfItsClassIsMarkedSo() {
    Result result = result(2, failed("ss"));
    assertValues(withSource(result, "@Generated(", "\"p.Tool\")", "class A {"), "generated", 1, 1);
    assertValues(withSource(result, "class A {", "  @Generated(\"p.Tool\")"), "generated", 0, 0);
    assertValues(withSource(result, "@GeneratedValue(", "// @Generated("), "generated", 0, 0);
  }

  @Test
  public void guessesFadeWithMoreFailures() {
    Row[] four = {failed("ss"), failed("sr"), failed("rs"), failed("rr")};
    assertValues(withSource(result(2, four), " a();", "b();"), "nesting", 0.5, 0);
  }

  private static void assertValues(Result result, String feature, double... expected) {
    FeatureTable table = new Ranker(result).features();
    int column = FeatureTable.NAMES.indexOf(feature);
    assertThat(
            Arrays.stream(table.suspects())
                .mapToDouble(line -> table.values(RankingOptions.DEFAULT, line)[column])
                .toArray())
        .containsExactly(expected, within(1e-6));
  }
}
