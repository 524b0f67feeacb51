package dev.faultline.engine.failed;

import dev.faultline.engine.analysis.Focus;
import dev.faultline.engine.launch.ProjectTree;
import dev.faultline.engine.launch.TestReport;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the tests ended when they last ran.
 *
 * @param tests in the order they ran, as far as that is known
 * @param current those of them that ran after the last edit, and so should end in that way again
 * @param needed the tests that must run first for a failure to show
 */
record Outcomes(List<TestOutcome> tests, Set<TestOutcome> current, Set<String> needed) {
  static final Outcomes UNKNOWN = new Outcomes(List.of(), Set.of(), Set.of());

  /** Of a run that has just ended. */
  static Outcomes justSeen(List<TestOutcome> tests) {
    return new Outcomes(tests, new HashSet<>(tests), Set.of());
  }

  /**
   * For each class, the newer of its reports and the last result. Nothing is known if there is a
   * sign of a failure that neither of them names.
   *
   * @param all whether the reports of classes that no failure concerns are wanted too
   */
  static Outcomes lastKnown(ProjectTree tree, Optional<Result> result, Path out, boolean all)
      throws IOException {
    FileTime stored =
        result.isEmpty()
            ? FileTime.fromMillis(0)
            : Files.getLastModifiedTime(out.resolve(ResultStore.FILE_NAME));
    Map<Path, FileTime> reports = tree.reports();
    if (reports.isEmpty() && tree.lastCompile().compareTo(stored) > 0) {
      // A build that writes no reports has run since.
      return UNKNOWN;
    }
    List<TestOutcome> tests = new ArrayList<>(result.map(Outcomes::in).orElse(List.of()));
    Set<String> inResult = classesOf(tests.stream());
    Set<TestOutcome> current = new HashSet<>();
    List<TestOutcome> reported = new ArrayList<>();
    Set<String> ranSince = new HashSet<>();
    Set<String> needed = result.map(Outcomes::neededIn).orElse(Set.of());
    Map<Path, List<TestOutcome>> read = new HashMap<>();
    reports.keySet().stream()
        .filter(file -> all || !TestReport.isGreen(file))
        .forEach(file -> read.put(file, tree.read(file)));
    Set<String> concerned =
        classesOf(
            Stream.concat(tests.stream(), read.values().stream().flatMap(List::stream))
                .filter(test -> test.failed() || needed.contains(test.id())));
    for (Map.Entry<Path, FileTime> report : reports.entrySet()) {
      if (concerned.stream().anyMatch(report.getKey().toString()::contains)) {
        read.computeIfAbsent(report.getKey(), tree::read);
      }
      boolean newer = report.getValue().compareTo(stored) > 0;
      boolean fresh = report.getValue().compareTo(tree.lastEdit()) >= 0;
      for (TestOutcome test : read.getOrDefault(report.getKey(), List.of())) {
        // Without a class, an old report is that of a test which has been deleted.
        if (test.id().isEmpty() && test.failed() && fresh && newer) {
          return UNKNOWN;
        }
        if (!test.id().isEmpty() && (newer || !inResult.contains(Focus.outerClass(test.id())))) {
          reported.add(test);
          ranSince.add(Focus.outerClass(test.id()));
          current.addAll(fresh && newer ? List.of(test) : List.of());
        }
      }
    }
    tests.removeIf(test -> ranSince.contains(Focus.outerClass(test.id())));
    tests.addAll(reported);
    return new Outcomes(tests, current, needed);
  }

  /** A result's rows, and the passing tests that it left out. */
  static List<TestOutcome> in(Result result) {
    return Stream.concat(
            result.rows().stream().map(TestOutcome::of),
            result.facts().get(Fact.PARTIAL).leftOut().stream()
                .map(id -> new TestOutcome(id, Outcome.PASSED, "")))
        .toList();
  }

  private static Set<String> neededIn(Result result) {
    return result.rows().stream()
        .filter(Row::failed)
        .flatMap(
            row ->
                Stream.concat(
                    row.facts().get(Fact.NEEDS).stream(), Stream.of(row.verdict().polluter())))
        .filter(id -> !id.isEmpty())
        .collect(Collectors.toSet());
  }

  List<TestOutcome> failures() {
    return tests.stream().filter(TestOutcome::failed).toList();
  }

  static Set<String> classesOf(Stream<TestOutcome> tests) {
    return tests.map(test -> Focus.outerClass(test.id())).collect(Collectors.toSet());
  }
}
