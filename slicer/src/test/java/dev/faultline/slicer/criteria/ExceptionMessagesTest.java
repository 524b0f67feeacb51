package dev.faultline.slicer.criteria;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** An exception's message is in a slice exactly when something looks at it. */
public class ExceptionMessagesTest {
  private static Snippet throwing(String marker) {
    return Snippet.of(
            """
            static Object check(int n) {
              String text = "limit " + (n + 1);  // %s
              throw new IllegalArgumentException(text);  // in
            }"""
                .formatted(marker))
        .using("org.assertj.core.api.Assertions");
  }

  @Test
  public void notIfOnlyItsClassIsChecked() {
    throwing("out").passes("assertThrows(IllegalArgumentException.class, () -> check(2));");
    throwing("out").fails("check(2);");
  }

  @Test
  public void ifAnAssertionHoldsTheException() {
    throwing("in").fails("assertThatThrownBy(() -> check(2)).hasMessage(\"limit 2\");");
    throwing("in")
        .fails(
            "assertThatIllegalArgumentException().isThrownBy(() -> check(2)).withMessage(\"limit 2\");");
    throwing("in")
        .fails(
            "org.assertj.core.api.Assertions.assertThat(catchThrowable(() -> check(2))).hasMessage(\"limit 2\");");
  }

  @Test
  public void ifALibraryWrapsIt() {
    throwing("in")
        .fails(
            "FutureTask<Object> task = new FutureTask<>(() -> check(2)); task.run();"
                + " assertEquals(\"\", assertThrows(ExecutionException.class, task::get).getMessage());");
  }

  @Test
  public void aSoftFailureDependsOnItsGuard() {
    Snippet.of(
            """
            static int next(int n) {
              return n + 1;  // in
            }""")
        .fails(
            "var soft = new org.assertj.core.api.SoftAssertions(); if (next(2) != 2) { soft.fail(\"wrong\"); } soft.assertAll();");
  }
}
