package dev.faultline.engine.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import java.util.List;
import org.junit.Test;

public class SameFailureTest {
  private static final String CHECK = "org.junit.Assert.fail(Assert.java:89)";
  private static final String TEST = "p.CartTest.adds(CartTest.java:12)";

  private static String failure(String heading, String... frames) {
    return heading + "\n\tat " + String.join("\n\tat ", frames) + "\n";
  }

  private static boolean same(String first, String second) {
    return SameFailure.of(row(first), row(second));
  }

  private static Row row(String failure) {
    return new Row(
            "p.CartTest#adds[2]",
            Outcome.PASSED,
            Status.COMPLETE,
            "",
            0,
            "",
            ElementSet.EMPTY,
            Counts.UNKNOWN,
            Slice.EMPTY,
            List.of(),
            List.of(),
            Facts.none())
        .withOutcome(Outcome.FAILED, failure);
  }

  @Test
  public void messagesMayHoldAnything() {
    for (String[] pair :
        new String[][] {
          {"was p.Cart@1b6d3586", "was p.Cart@4554617c"},
          {"at 2026-01-31T23:59:59", "at 2026-02-01T00:00:00"},
          {"no /tmp/junit8412/a.txt", "no /tmp/junit77/a.txt"},
          {"user qzhfk\nis unknown", "user lmbwa\nis unknown"}
        }) {
      assertThat(
              same(
                  failure("java.lang.AssertionError: " + pair[0], CHECK, TEST),
                  failure("java.lang.AssertionError: " + pair[1], CHECK, TEST)))
          .isTrue();
    }
  }

  @Test
  public void anotherClassPlaceOrRootCauseIsAnotherFailure() {
    String parse = "p.Cart.parse(Cart.java:5)";
    String first = failure("p.Refused: no", parse, TEST) + "Caused by: java.io.EOFException\n";

    assertThat(same(first, first.replace("p.Refused", "p.Denied"))).isFalse();
    assertThat(same(first, first.replace("parse", "load"))).isFalse();
    assertThat(same(first, first.replace("CartTest.java:12", "CartTest.java:13"))).isFalse();
    assertThat(same(first, first.replace("io.EOF", "net.Connect"))).isFalse();
    assertThat(same(first, first.replace("Cart.java:5", "Cart.java:9"))).isTrue();
  }

  @Test
  public void framesThatComeAndGoDoNotCount() {
    String thrown = "java.lang.NullPointerException";
    String plain = failure(thrown, "p.Cart.add(Cart.java:3)", TEST);

    assertThat(same(plain, thrown + "\n")).isTrue();
    assertThat(same(plain, plain.replace("at p.", "at app//p."))).isTrue();
    assertThat(
            same(
                plain,
                plain.replaceFirst(
                    "\tat ", "\tat java.base/java.util.Objects.hash(Objects.java:1)\n\tat ")))
        .isTrue();
    assertThat(
            same(
                failure(thrown, "p.Shop$MockitoMock$aB1.adds(Unknown Source)", TEST),
                failure(thrown, "p.Shop$MockitoMock$Zy9.adds(Unknown Source)", TEST)))
        .isTrue();
  }

  @Test
  public void someFailuresHaveNoSteadyPlace() {
    String overflow = "java.lang.StackOverflowError";
    String timeout = "org.junit.runners.model.TestTimedOutException: test timed out after 5 ms";
    for (String heading : new String[] {overflow, timeout}) {
      assertThat(
              same(failure(heading, "p.A.odd(A.java:1)"), failure(heading, "p.A.even(A.java:2)")))
          .isTrue();
    }
    assertThat(same(failure(timeout, TEST), failure(overflow, TEST))).isFalse();
    assertThat(
            same(
                failure("java.lang.NoClassDefFoundError: Could not initialize class p.A", TEST),
                failure("java.lang.ExceptionInInitializerError", TEST)))
        .isTrue();
  }

  @Test
  public void anErrorMayPrintOnlyItsMessage() {
    assertThat(
            same(
                failure("arrays first differed at element [3]; expected:<1>", CHECK, TEST),
                failure("arrays first differed at element [0]; expected:<7>", CHECK, TEST)))
        .isTrue();
  }

  @Test
  public void anExitIsNoException() {
    assertThat(SameFailure.of(row(failure("p.Refused", TEST)), "System.exit was called", true))
        .isFalse();
  }
}
