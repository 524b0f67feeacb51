package dev.faultline.engine.failed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.launch.ProjectTree;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Which failures count as known, which tests are chosen for them, and when a build is current. */
public class KnownFailuresTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path root;

  @Before
  public void build() throws IOException {
    root = folder.getRoot().toPath();
    write("pom.xml", "", 10);
    write("target/test-classes/p/A.class", "", 20);
    write("target/test-classes/p/B.class", "", 20);
  }

  @Test
  public void theNewerOfAClassesReportAndTheResultCounts() throws IOException {
    store(40, "p.A#inResult", "p.B#inResult");
    report("p.A", "old", 30);
    report("p.B", "fresh", 50);

    assertThat(failures()).containsExactly("p.A#inResult", "p.B#fresh");
  }

  @Test
  public void aFailureWithoutAClassIsOfADeletedTestOnlyIfAnEditCameAfterIt() throws IOException {
    report("p.A", "m", 50);
    report("Some name", "m", 30);

    assertThat(failures()).isEmpty();

    write("pom.xml", "edited", 40);

    assertThat(failures()).containsExactly("p.A#m");
  }

  @Test
  public void aGreenReportIsReadOnlyIfAFailureConcernsItsClass() throws IOException {
    store(40, "p.B#mended");
    report("p.A", "m", 50);
    for (String name : List.of("A$In", "B", "C")) {
      write("target/test-classes/p/" + name + ".class", "", 20);
      write(
          "target/surefire-reports/TEST-p." + name + ".xml",
          "<testsuite><testcase classname='p.%s' name='ok'/></testsuite>".formatted(name),
          50);
    }

    assertThat(known(false).tests())
        .map(TestOutcome::id)
        .containsExactlyInAnyOrder("p.A#m", "p.A$In#ok", "p.B#ok");
    assertThat(known(true).tests()).map(TestOutcome::id).contains("p.C#ok");

    write(
        "target/surefire-reports/TEST-p.C.xml",
        "<testsuite><testcase classname='p.C' name='cut'/>",
        50);

    assertThat(failures()).containsExactly("p.A#m", "p.C");
  }

  @Test
  public void aBuildThatWritesNoReportsOutdatesTheResult() throws IOException {
    store(40, "p.A#m");

    assertThat(failures()).containsExactly("p.A#m");

    write("target/test-classes/p/B.class", "", 50);

    assertThat(failures()).isEmpty();
  }

  @Test
  public void aFewTestsThatAreAskedForAllRunAndAmongManyTheKnownFailuresDo() {
    Outcomes known =
        Outcomes.justSeen(
            List.of(
                new TestOutcome("p.A#m", Outcome.FAILED, ""),
                new TestOutcome("q.B#m", Outcome.FAILED, "")));

    assertThat(start(known, List.of(), "p.A", "p.New")).containsExactly("p.A", "p.New");
    assertThat(start(known, List.of(), "p.*")).containsExactly("p.A#m");
    assertThat(start(known, List.of(), "p.*", "unknown.*")).isEmpty();
    assertThat(start(known, List.of("Suite"), "Suite")).containsExactly("p.A#m", "q.B#m");
  }

  private static List<String> start(Outcomes known, List<String> lastAsked, String... asked) {
    Result earlier =
        new Result(
                List.of(),
                List.of(),
                ElementSet.EMPTY,
                Map.of(),
                Map.of(),
                List.of(),
                Structure.UNKNOWN,
                Facts.none())
            .with(Fact.ASKED, lastAsked);
    return Start.of(new TestFilter(List.of(asked), List.of(), false), known, Optional.of(earlier))
        .tests();
  }

  @Test
  public void theClassesNestedInOneStandTogether() {
    List<String> ids = List.of("p.A#m", "p.B#m", "p.C#m", "p.A$In#m");
    Outcomes known =
        Outcomes.justSeen(ids.stream().map(id -> new TestOutcome(id, Outcome.PASSED, "")).toList());

    assertThat(Choice.around(List.of("p.A$In#m", "p.B#m"), known).filter(TestFilter.ALL).includes())
        .containsExactly("p.A", "p.A$In", "p.B");
  }

  @Test
  public void onlyClassesWhoseTestsAreAllKnownToBeQuickAreBrief() {
    Outcomes known =
        Outcomes.justSeen(
            List.of(
                took("p.Quick#a", 900, "java.lang.AssertionError"),
                took("p.Quick#b", 900, ""),
                took("p.Slow#a", 1500, "java.lang.AssertionError"),
                took("p.Slow#b", 2500, ""),
                took(
                    "p.Stopped#a",
                    100,
                    "org.junit.runners.model.TestTimedOutException: test timed out after 100 milliseconds"),
                new TestOutcome("p.Untimed#a", Outcome.FAILED, "")));

    assertThat(
            Stream.of("p.Quick#a", "p.Slow#a", "p.Stopped#a", "p.Untimed#a", "p.New#a")
                .filter(id -> Choice.around(List.of(id), known).isBrief(known)))
        .containsExactly("p.Quick#a");
  }

  private static TestOutcome took(String id, int millis, String failure) {
    return new TestOutcome(
        id,
        failure.isEmpty() ? Outcome.PASSED : Outcome.FAILED,
        failure,
        false,
        Optional.of(Duration.ofMillis(millis)));
  }

  @Test
  public void ofAHugeClassOnlyThePassingTestsNearAFailureRun() {
    List<TestOutcome> tests = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      tests.add(new TestOutcome("p.A#m" + i, i == 500 ? Outcome.FAILED : Outcome.PASSED, ""));
      tests.add(new TestOutcome("p.B#m" + i, Outcome.PASSED, ""));
    }

    TestFilter filter =
        Choice.around(List.of("p.A#m500"), Outcomes.justSeen(tests)).filter(TestFilter.ALL);

    assertThat(filter.includes()).containsExactly("p.A");
    assertThat(filter.excludes())
        .hasSize(799)
        .contains("p.A#m399", "p.A#m601")
        .doesNotContain("p.A#m400", "p.A#m500", "p.A#m600");
  }

  @Test
  public void aStampHoldsUntilAFileOrAnOptionChanges() throws IOException {
    Files.createDirectory(root.resolve("out"));
    write("src/main/java/p/build/C.java", "", 10);
    stamp("-Da").store(List.of());
    report("p.A", "m", 50);
    write(".idea/workspace.xml", "", 50);

    assertThat(stamp("-Da").holdsFor(List.of())).isTrue();
    assertThat(stamp("-Db").holdsFor(List.of())).isFalse();

    write("src/main/java/p/build/C.java", "", 9);

    assertThat(stamp("-Da").holdsFor(List.of())).isFalse();
  }

  private BuildStamp stamp(String option) throws IOException {
    Path out = root.resolve("out");
    return new BuildStamp(root, ProjectTree.of(root, out), out, List.of(option));
  }

  private List<String> failures() throws IOException {
    return known(false).failures().stream().map(TestOutcome::id).toList();
  }

  private Outcomes known(boolean all) throws IOException {
    Path out = root.resolve("out");
    return Outcomes.lastKnown(ProjectTree.of(root, out), EarlierResult.in(out), out, all);
  }

  private void store(int second, String... failing) throws IOException {
    List<Row> rows =
        Stream.of(failing)
            .map(
                id ->
                    new Row(
                        id,
                        Outcome.FAILED,
                        Status.NOT_SLICED,
                        "",
                        0,
                        "",
                        ElementSet.EMPTY,
                        Counts.UNKNOWN,
                        Slice.EMPTY,
                        List.of(),
                        List.of(),
                        Facts.none()))
            .toList();
    ResultStore.write(
        new Result(
            List.of(),
            rows,
            ElementSet.EMPTY,
            Map.of(),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none()),
        root.resolve("out"));
    Files.setLastModifiedTime(
        root.resolve("out/" + ResultStore.FILE_NAME), FileTime.fromMillis(second * 1000L));
  }

  private void report(String className, String method, int second) throws IOException {
    write(
        "target/surefire-reports/TEST-" + className + ".xml",
        "<testsuite><testcase classname='%s' name='%s'><failure/></testcase></testsuite>"
            .formatted(className, method),
        second);
  }

  private void write(String name, String text, int second) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.setLastModifiedTime(
        Files.writeString(root.resolve(name), text), FileTime.fromMillis(second * 1000L));
  }
}
