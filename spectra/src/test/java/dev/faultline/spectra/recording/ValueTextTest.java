package dev.faultline.spectra.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class ValueTextTest {
  private static final String EXPECTED = "a".repeat(200) + "right" + "z".repeat(200);
  private static final String ACTUAL = "a".repeat(200) + "WRONG" + "z".repeat(200);

  @Test
  public void aLongTextIsCutWhereEachLibrarySawItDiffer() {
    for (String message :
        List.of(
            new org.junit.ComparisonFailure("", EXPECTED, ACTUAL).toString(),
            "org.opentest4j.AssertionFailedError: expected: <%s> but was: <%s>",
            "java.lang.AssertionError: expected [%s] but found [%s]",
            "java.lang.AssertionError: \nExpected: is \"%s\"\n     but: was \"%s\"",
            "org.opentest4j.AssertionFailedError: \nexpected: \"%s\"\n but was: \"%s\"",
            "value of: page()\nexpected: %s\nbut was : %s")) {
      String failure = message.formatted(EXPECTED, ACTUAL) + "\n\tat p.T.t(T.java:1)";

      assertThat(text(failure, ACTUAL))
          .as(message)
          .isEqualTo("...\"" + "a".repeat(20) + "WRONG" + "z".repeat(35) + "\"... (length 405)");
      assertThat(text(failure, ACTUAL.substring(100, 205)))
          .as(message)
          .contains("aWRONG\" (length 105)");
    }
  }

  @Test
  public void withoutADifferenceItKeepsItsStart() {
    assertThat(text("java.lang.IllegalStateException", ACTUAL))
        .isEqualTo('"' + "a".repeat(60) + "\"... (length 405)");
  }

  @Test
  public void whatDoesNotPrintIsSpelledOut() {
    assertThat(text("", "ä \t\u001b\u00a0\u202e\ud83d\\"))
        .isEqualTo("\"ä \\t\\u001b\\u00a0\\u202e\\ud83d\\\\\"");
  }

  private static String text(String failure, String value) {
    return ValueText.forFailure(failure)
        .of(new Value(Value.Kind.STRING, value.length(), value, null));
  }
}
