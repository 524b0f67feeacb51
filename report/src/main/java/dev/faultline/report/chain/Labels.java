package dev.faultline.report.chain;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.Comparator;

/** The words for steps and criteria, the same in every output. */
public final class Labels {
  private Labels() {}

  /** How the step's parent depends on it, such as {@code data through perimeter}. */
  public static String of(Step step, Row test) {
    String detail = step.detail();
    return switch (step.dependence()) {
      case CRITERION -> failure(step, test);
      case DATA -> with("data", " through ", detail);
      case CONTROL -> with("control", ": ", detail);
      case CALL -> with("call", " of ", detail);
      case RETURN -> with("return", " from ", detail);
      case EXCEPTION -> with("exception", ": ", detail);
      case BRANCH_NOT_TAKEN -> with("branch not taken", ", could have changed ", detail);
      case WRONG_PLACE -> with("write elsewhere", ", could have hit ", detail);
      case NOT_THROWN -> with("exception not thrown", ": ", detail);
    };
  }

  public static String of(Criterion.Kind kind) {
    return switch (kind) {
      case ASSERTION -> "assertion";
      case GUARD -> "guard";
      case EXCEPTION -> "exception";
      case MISSING_EXCEPTION -> "missing exception";
      case TIMEOUT -> "timeout";
    };
  }

  private static String failure(Step step, Row test) {
    return test.criteria().stream()
        .filter(criterion -> !criterion.held())
        .max(Comparator.comparing(criterion -> criterion.location().equals(step.location())))
        .map(
            criterion ->
                switch (criterion.kind()) {
                  case ASSERTION, GUARD -> "failed " + of(criterion.kind());
                  case EXCEPTION -> "exception that failed the test";
                  case MISSING_EXCEPTION -> "expected exception never came";
                  case TIMEOUT -> "timed out";
                })
        .orElse("failure");
  }

  private static String with(String kind, String joint, String detail) {
    return detail.isEmpty() ? kind : kind + joint + detail;
  }
}
