package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.Comparator;
import java.util.Optional;

/** The words for steps and criteria, the same in every output. */
public final class StepLabels {
  private StepLabels() {}

  /** How the step's parent depends on it, such as {@code data through perimeter}. */
  public static String of(Step step, Row test) {
    String subject = subject(step);
    return switch (step.dependence()) {
      case CRITERION -> failure(step, test);
      case DATA -> with("data", " through ", subject);
      case CONTROL -> with("control", ": ", subject);
      case CALL -> with("call", " of ", subject);
      case RETURN -> with("return", " from ", subject);
      case EXCEPTION -> exception(step, test);
      case BRANCH_NOT_TAKEN -> with("branch not taken", ", could have changed ", subject);
      case WRONG_PLACE -> with("write elsewhere", ", could have hit ", subject);
      case NOT_THROWN -> with("exception not thrown", " in ", subject);
    };
  }

  /** The variable, field or method with which a step's label ends; may be empty. */
  public static String subject(Step step) {
    return switch (step.dependence()) {
      case CRITERION -> "";
      case CALL, RETURN, EXCEPTION -> step.detail().isEmpty() ? "" : step.detail() + "()";
      default -> step.detail();
    };
  }

  /** What a line did that nothing depends on. */
  static String of(NearMiss miss) {
    return switch (miss.kind()) {
      case WRONG_TARGET -> with("near miss: wrote elsewhere", ", instead of to ", miss.detail());
      case UNUSED_VALUE -> with("near miss: value never used", ", of ", miss.detail());
      case DEAD_STORE -> with("near miss: dead store", ", to ", miss.detail());
      case WRONG_CALL -> with("near miss: other call", ", of ", miss.detail());
      case NAMED -> "named by the failure";
      case DECLARATION -> with("declaration", " of ", miss.detail());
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

  private static String failure(Step root, Row test) {
    return kindOf(root, test)
        .map(
            kind ->
                switch (kind) {
                  case ASSERTION, GUARD -> "failed " + of(kind);
                  case EXCEPTION -> "exception that failed the test";
                  case MISSING_EXCEPTION -> "expected exception never came";
                  case TIMEOUT -> "timed out";
                })
        .orElse("failure");
  }

  /** A missing exception and a timeout depend in this way on what ran, though nothing threw. */
  private static String exception(Step step, Row test) {
    String thrown = with("exception", " from ", subject(step));
    Step root = step;
    while (root.parent() >= 0 && root.dependence() == Step.Dependence.EXCEPTION) {
      root = test.chains().get(root.parent());
    }
    String method = subject(step);
    return (root.parent() < 0 ? kindOf(root, test) : Optional.<Criterion.Kind>empty())
        .map(
            kind ->
                switch (kind) {
                  case MISSING_EXCEPTION ->
                      method.isEmpty() ? "ran instead of a throw" : method + " did not throw";
                  case TIMEOUT ->
                      method.isEmpty()
                          ? "kept the test running"
                          : method + " kept the test running";
                  default -> thrown;
                })
        .orElse(thrown);
  }

  private static Optional<Criterion.Kind> kindOf(Step root, Row test) {
    return test.criteria().stream()
        .filter(criterion -> !criterion.held())
        .max(Comparator.comparing(criterion -> criterion.location().equals(root.location())))
        .map(Criterion::kind);
  }

  private static String with(String kind, String joint, String detail) {
    return detail.isEmpty() ? kind : kind + joint + detail;
  }
}
