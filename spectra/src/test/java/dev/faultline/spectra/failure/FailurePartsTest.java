package dev.faultline.spectra.failure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.faultline.spectra.Location;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.Random;
import org.junit.Assert;
import org.junit.ComparisonFailure;
import org.junit.Test;

public class FailurePartsTest {
  @Test
  public void readsWhatJavaPrints() {
    Exception outer =
        new IllegalStateException(
            "cannot\n start ", new RuntimeException(new NumberFormatException()));
    outer.addSuppressed(new Exception("closing"));

    FailureParts parts = partsOf(outer);

    assertThat(parts.thrown().type()).isEqualTo("java.lang.IllegalStateException");
    assertThat(parts.thrown().message()).isEqualTo("cannot\n start ");
    assertThat(parts.thrown().suppressed()).containsExactly("java.lang.Exception: closing");
    assertThat(parts.thrown().frames().get(0).className()).isEqualTo(getClass().getName());
    assertThat(parts.thrown().frames().get(0).method()).isEqualTo("readsWhatJavaPrints");
    assertThat(parts.causes()).hasSize(2);
    assertThat(parts.rootCause().heading()).isEqualTo("java.lang.NumberFormatException");
    assertThat(parts.mismatch()).isEmpty();
  }

  @Test
  public void aFailureMayLackAClassOrAnyText() {
    assertThat(FailureParts.of("").thrown().heading()).isEmpty();
    assertThat(FailureParts.of("The JVM exited.").thrown().message()).isEqualTo("The JVM exited.");
    assertThat(FailureParts.of("\nWanted but not invoked:\na.b();\n\tat A.b(A.java:1)\n").thrown())
        .returns("", Thrown::type)
        .returns("\nWanted but not invoked:\na.b();", Thrown::message);
  }

  @Test
  public void whatTheAgentNotedIsNoPartOfTheException() {
    FailureParts parts =
        FailureParts.of(
            """
            java.lang.AssertionError: 500
            \tat app//p.ApiTest.get(ApiTest.java:9)
            [faultline] thrown in thread http-1
            p.Wrapped: no
            Caused by: java.lang.NullPointerException
            \tat p.Api.get(Api.java:4)
            [faultline] read templates/a b.html
            """
                .replace("\n", "\r\n"));

    assertThat(parts.causes()).isEmpty();
    assertThat(parts.thrown().frames())
        .containsExactly(
            new StackFrame("p.ApiTest", "get", Optional.of(new Location("p/ApiTest.java", 9))));
    assertThat(parts.others()).hasSize(1);
    assertThat(parts.others().get(0).thread()).isEqualTo("http-1");
    assertThat(parts.others().get(0).chain())
        .map(Thrown::heading)
        .containsExactly("p.Wrapped: no", "java.lang.NullPointerException");
    assertThat(parts.filesRead()).containsExactly("templates/a b.html");
  }

  @Test
  public void findsBothValuesInEachLibrarysWords() {
    Mismatch numbers = new Mismatch("1", "2");
    assertThat(partsOf(catchThrowable(() -> Assert.assertEquals("sum", 1, 2))).mismatch())
        .contains(numbers);
    assertThat(mismatch("sum ==> expected: <1> but was: <2>")).contains(numbers);
    assertThat(mismatch("sum expected [1] but found [2]")).contains(numbers);
    assertThat(mismatch("value of: size()\nexpected: 1\nbut was : 2")).contains(numbers);
    assertThat(mismatch("\nExpecting:\n <2>\nto be equal to:\n <1>\nbut was not."))
        .contains(numbers);
    assertThat(mismatch("\nexpected: \"a \"\n but was: \"a\""))
        .contains(new Mismatch("\"a \"", "\"a\""));
    assertThat(mismatch("\nExpected: is <1>\n     but: was <2>"))
        .contains(new Mismatch("<1>", "<2>"));
    assertThat(partsOf(catchThrowable(() -> Assert.assertEquals((Object) 1, 1L))).mismatch())
        .contains(new Mismatch("java.lang.Integer<1>", "java.lang.Long<1>"));
  }

  @Test
  public void junit4sBracketsAreNoPartOfTheValues() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      String expected = text(random);
      String actual = text(random);
      if (!expected.equals(actual)) {
        assertThat(partsOf(new ComparisonFailure("", expected, actual)).mismatch())
            .contains(new Mismatch(expected, actual));
      }
    }
  }

  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(6), 0, 5).forEach(at -> text.append("ab \r\n".charAt(at)));
    return "[" + text + "]";
  }

  private static Optional<Mismatch> mismatch(String message) {
    return partsOf(new AssertionError(message)).mismatch();
  }

  private static FailureParts partsOf(Throwable thrown) {
    StringWriter text = new StringWriter();
    thrown.printStackTrace(new PrintWriter(text));
    return FailureParts.of(text.toString());
  }
}
