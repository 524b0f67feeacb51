package dev.faultline.report.export;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.report.terminal.ProofWords;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.ExplainedSuspect;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A remark on a line, for a CI service to show beside the code.
 *
 * @param real false for a group that is flaky, order-dependent or caused by tracing
 * @param test the id of the group's first test
 */
record Annotation(
    Rule rule, boolean real, String test, Optional<Location> place, String title, String text) {
  private static final int WIDTH = 300;
  private static final int STEPS = 12;

  /** What the remark is about. */
  enum Rule {
    GUILTY_CHANGE,
    /** The run is red for another reason than a failing test. */
    PROBLEM,
    FAILED_TEST,
    SUSPECT_LINE;

    /** The spelling in outputs. */
    String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * Each group's first guilty hunk, the run's problems, each group's failure, its other guilty
   * hunks, then each one's first suspect, and so on: a limit hides no group.
   */
  static List<Annotation> of(Result result, Diagnosis diagnosis) {
    List<Annotation> all = new ArrayList<>();
    diagnosis.groups().forEach(group -> guilty(group).limit(1).forEach(all::add));
    for (String problem : result.problems()) {
      String text = PlainText.line(problem, 3 * WIDTH);
      all.add(new Annotation(Rule.PROBLEM, true, text, Optional.empty(), "The run is red", text));
    }
    diagnosis.groups().forEach(group -> all.add(failure(group, diagnosis.since(), result)));
    diagnosis.groups().forEach(group -> guilty(group).skip(1).forEach(all::add));
    int most =
        diagnosis.groups().stream().mapToInt(group -> group.suspects().size()).max().orElse(0);
    for (int place = 0; place < most; place++) {
      for (FailureGroup group : diagnosis.groups()) {
        if (place < group.suspects().size()) {
          all.add(suspect(group, group.suspects().get(place), result));
        }
      }
    }
    return all;
  }

  private static Stream<Annotation> guilty(FailureGroup group) {
    return ProvedHunk.of(group.rows()).stream()
        .map(
            proved ->
                of(
                    Rule.GUILTY_CHANGE,
                    group,
                    Optional.of(proved.place()),
                    "This change broke " + tests(group),
                    Stream.concat(Stream.of(proved.words().headline()), proved.details())));
  }

  private static Annotation failure(FailureGroup group, String since, Result result) {
    FailedTest first = group.tests().get(0);
    FailureVerdict verdict = group.verdict();
    Location state = verdict.pollutingLine();
    Row inexact =
        group.rows().stream()
            .filter(row -> row.status() != Status.COMPLETE)
            .findFirst()
            .orElse(null);
    return of(
        Rule.FAILED_TEST,
        group,
        first.place(),
        tests(group) + " failed",
        Stream.of(
            first.message(),
            "Verdict: " + group.verdictInWords(),
            verdict.polluter().isEmpty() ? "" : "Polluter: " + verdict.polluter(),
            state == null ? "" : "It left the state at " + link(state, result),
            inexact == null ? "" : "Status of " + inexact.id() + ": " + inexact.status().label(),
            group.changesInWords(since),
            group.proof().wasTried() && !group.proof().cures()
                ? new ProofWords(group.proof(), group.tests().size()).headline()
                : ""));
  }

  private static Annotation suspect(FailureGroup group, ExplainedSuspect suspect, Result result) {
    String reasons =
        suspect.evidence().stream()
            .filter(Contribution::raised)
            .map(Contribution::words)
            .collect(Collectors.joining("; "));
    List<ChainStep> steps = suspect.chain().map(Chain::steps).orElse(List.of());
    Stream<String> chain =
        steps.stream()
            .skip(Math.max(0, steps.size() - STEPS))
            .map(
                step ->
                    (step.folded() > 0 ? "" : link(step.location(), result) + " ")
                        + step.description());
    String title =
        "Suspect at rank " + Numbers.rank(suspect.suspect().rank()) + " for " + tests(group);
    String lead =
        reasons.isEmpty()
            ? "This line may have made the test fail."
            : "Suspect because " + reasons + ".";
    return of(
        Rule.SUSPECT_LINE,
        group,
        Optional.of(suspect.location()),
        title,
        Stream.concat(Stream.of(lead), chain));
  }

  private static Annotation of(
      Rule rule, FailureGroup group, Optional<Location> place, String title, Stream<String> lines) {
    FailureVerdict.Kind kind = group.verdict().kind();
    return new Annotation(
        rule,
        kind == FailureVerdict.Kind.REAL || kind == FailureVerdict.Kind.UNKNOWN,
        group.rows().get(0).id(),
        place,
        PlainText.line(title, WIDTH),
        lines
            .filter(line -> !line.isEmpty())
            .map(line -> PlainText.line(line, WIDTH))
            .collect(Collectors.joining("\n")));
  }

  private static String tests(FailureGroup group) {
    int others = group.tests().size() - 1;
    return group.rows().get(0).id()
        + (others == 0 ? "" : " and " + Numbers.count(others, "more test"));
  }

  /** The path from the root of the work tree; the package path if that is not known. */
  static String path(Location line, Result result) {
    return result.path(line).isEmpty() ? line.packagePath() : result.path(line);
  }

  static String link(Location line, Result result) {
    return path(line, result) + ":" + line.line();
  }
}
