package dev.faultline.engine.proof;

import dev.faultline.engine.rerun.Trial;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.failure.FailureParts;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The failing test that a search is for, and the tests that are run beside it at the end. */
final class Target {
  /** With more, a search for one cause would take as long as the suite. */
  private static final int MAX_PEERS = 300;

  final Row row;
  private final Result result;
  private final List<Row> all;
  private final List<Row> open;
  private final List<Location> lines;
  private final String file;

  /**
   * Aims at the first open test.
   *
   * @param all the failing tests of its JVM. All searches run them, and so can share a build
   * @param open those that have no proof yet
   */
  Target(Result result, List<Row> all, List<Row> open) {
    this.result = result;
    this.all =
        all.stream()
            .filter(
                each -> each.facts().get(Fact.NEEDS).equals(open.get(0).facts().get(Fact.NEEDS)))
            .toList();
    this.open = List.copyOf(open);
    row = open.get(0);
    file = "/" + TestIds.classOf(row.id()).replaceFirst("\\$.*", "").replace('.', '/') + ".";
    lines =
        Stream.concat(
                row.chains().stream().map(Step::location),
                FailureParts.of(row.failure()).thrown().frames().stream()
                    .flatMap(frame -> frame.line().stream()))
            .filter(line -> ("/" + line.packagePath()).startsWith(file))
            .toList();
  }

  Trial alone() {
    return Trial.reproducing(row);
  }

  /** The failing tests, and then the passing ones of their classes. */
  Trial withPeers() {
    return Trial.of(Stream.concat(tried().stream(), passing().stream()).map(Row::id).toList())
        .after(alone().first());
  }

  private List<Row> tried() {
    return Stream.concat(all.stream().limit(MAX_PEERS), Stream.of(row)).distinct().toList();
  }

  /** The open tests among the peers. */
  List<Row> failing() {
    Set<String> ids = open.stream().map(Row::id).collect(Collectors.toSet());
    return tried().stream().filter(each -> ids.contains(each.id())).toList();
  }

  List<Row> passing() {
    List<String> classes = tried().stream().map(each -> TestIds.classOf(each.id())).toList();
    return result.rows().stream()
        .filter(each -> each.outcome() == Outcome.PASSED)
        .filter(each -> classes.contains(TestIds.classOf(each.id())))
        .filter(each -> !alone().first().contains(each.id()))
        .limit(MAX_PEERS)
        .toList();
  }

  /** Whether there would be no such test with the hunk reverted. */
  boolean isBornIn(Hunk hunk) {
    String method = TestIds.nameOf(TestIds.withoutInvocation(row.id()));
    return isInFile(hunk)
        && (hunk.kind() != Hunk.Kind.EDITED
            || (declares(hunk.added(), method) && !declares(hunk.removed(), method)));
  }

  private static boolean declares(Hunk.Lines lines, String method) {
    return HunkText.declared(lines).contains(method)
        || lines.text().stream().anyMatch(line -> line.contains("fun `" + method + "`"));
  }

  /** Whether the hunk holds a line of the test that led to the failure. */
  boolean isPartOfTest(Hunk hunk) {
    return isInFile(hunk) && lines.stream().anyMatch(line -> hunk.contains(line.line()));
  }

  boolean isInFile(Hunk hunk) {
    return ("/" + hunk.path()).contains(file);
  }
}
