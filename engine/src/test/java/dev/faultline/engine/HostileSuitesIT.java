package dev.faultline.engine;

import static dev.faultline.engine.Suites.methods;
import static dev.faultline.engine.Suites.row;
import static dev.faultline.engine.Suites.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.io.ObjectStreamClass;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;

/** Suites that fight back: the other tests keep their outcomes and their exact rows. */
public class HostileSuitesIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void testsThatEndTheirJvmFailAndTheRestRun() throws IOException {
    Options options =
        suites
            .options()
            .tests(List.of("*Deadly*"))
            .timeout(Duration.ofSeconds(3))
            .budget(20_000)
            .jvmArgs(Suites.join(Suites.QUICK_JVM, List.of("-Xmx64m")));

    Result result = Faultline.run(suites.compile("hostile", Suites.JUNIT4), options);

    assertThat(rows(result))
        .containsExactly(
            "Deadly#t1First PASSED [a]",
            "Deadly#t2Loops FAILED [spin]",
            "Deadly#t2PrintsForEver FAILED []",
            "Deadly#t3Exits FAILED [b]",
            "Deadly#t4Halts FAILED []",
            "Deadly#t5FillsTheHeap FAILED [b]",
            "Deadly#t6Last PASSED [a]",
            "DeadlyFixture#classMethod FAILED []");
    assertThat(row(result, "Loops").failure()).contains("timed out after 3 s", "app.Work.spin");
    assertThat(methods(result, row(result, "Loops").slice().lines())).containsExactly("spin");
    assertThat(row(result, "Exits").failure()).contains("System.exit was called", "t3Exits");
    assertThat(row(result, "Halts").failure()).contains("status 7");
    assertThat(row(result, "Halts").status()).isEqualTo(Status.APPROXIMATE);
    assertThat(row(result, "FillsTheHeap").failure()).contains("OutOfMemoryError");
    assertThat(Files.size(suites.path("out").resolve(Faultline.LOG))).isLessThan(1_100_000L);
  }

  @Test
  public void awkwardTestsInOneAwkwardDirectory() throws Exception {
    Path both = suites.path("größe, a=b 日本");
    Project project = suites.compile("hostile", Suites.JUNIT4, both, both);
    List<String> flags =
        List.of("-Duser.language=tr", "-Dfile.encoding=ISO-8859-9", "-Dpoint.uid=" + uid(both));
    Path out = suites.path("résultat 'a', b=c");

    Result result =
        Faultline.run(
            project,
            Options.storingIn(out)
                .tests(List.of("*Awkward"))
                .jvmArgs(Suites.join(Suites.QUICK_JVM, flags)));

    assertThat(rows(result))
        .containsExactly(
            "Awkward#t1SetsState PASSED [a]",
            "Awkward#t2NeedsState PASSED []",
            "Awkward#t3LeavesAThread PASSED []",
            "Awkward#t4MeetsThatThread PASSED [b]",
            "Awkward#t5Floods PASSED []",
            "Awkward#t6Reflects PASSED []",
            "Awkward#t7FailsOnNothing FAILED []",
            "Awkward#t8Größe PASSED []",
            "Awkward#t9Recurses PASSED [depth]");
    assertThat(result.elements())
        .extracting(Element::file)
        .containsOnly("app/Work.java", "app/Point.java");
    assertThat(result.warnings()).anyMatch(warning -> warning.contains("t7FailsOnNothing"));
    assertThat(Files.size(out.resolve(Faultline.LOG))).isBetween(1_000_000L, 1_100_000L);
  }

  private static long uid(Path classes) throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      return ObjectStreamClass.lookup(loader.loadClass("app.Point")).getSerialVersionUID();
    }
  }

  @Test
  public void otherAgentsAndLoadersComeAfterOurs() throws IOException {
    Project project = neighbours();

    checkNeighbours(
        Faultline.run(
            project, suites.options().jvmArgs(Suites.join(Suites.QUICK_JVM, List.of(jacoco())))));
  }

  @Test
  public void anotherAgentComesBeforeOurs() throws Exception {
    Project project = neighbours();
    Path directory = suites.path("jdk=17,label=linux größe 😀");
    String agent = Faultline.prepareAgent(directory, suites.path("traces"), suites.options());
    List<String> command =
        Suites.java(project, List.of(jacoco(), agent), "org.junit.runner.JUnitCore", "Cases");

    Process junit =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(suites.path("log").toFile())
            .start();

    assertThat(junit.waitFor()).as(Files.readString(suites.path("log"))).isZero();
    checkNeighbours(Faultline.analyze(suites.path("traces"), project, suites.options()));
  }

  private Project neighbours() throws IOException {
    List<Path> libraries =
        Suites.libraries(
            "mockito-core-5.20.0",
            "byte-buddy-1.17.7",
            "byte-buddy-agent-1.17.7",
            "objenesis-3.3",
            "asm-5.2");
    return suites.compile("neighbours", Suites.join(Suites.JUNIT4, libraries));
  }

  private static String jacoco() {
    return "-javaagent:"
        + Suites.libraries("org.jacoco.agent-0.8.14-runtime").get(0)
        + "=output=none,includes=app.Work:Cases*";
  }

  private static void checkNeighbours(Result result) {
    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "Cases#mocksAFinalClass PASSED [a]",
            "Cases#usesTheMockedClass PASSED [<init>, move]",
            "Cases#hasItsOwnAsm PASSED [b]",
            "Cases#isolatesAClass PASSED [c]",
            "Cases#definesAClassFromTheFuture PASSED []");
    assertThat(methods(result, row(result, "usesTheMockedClass").slice().lines())).contains("move");
    assertThat(result.warnings()).anyMatch(warning -> warning.contains("Future"));
  }

  @Test
  public void aRunThatTracesNoProductionLineSaysSo() throws IOException {
    Result result =
        Faultline.run(
            suites.compile("junit3", Suites.JUNIT4), suites.options().exclude(List.of("app.*")));

    assertThat(result.warnings()).anyMatch(warning -> warning.contains("No production line"));
  }

  @Test
  public void twentyThousandTestsByName() throws IOException {
    List<String> ids =
        IntStream.range(0, 20_000).mapToObj(n -> "Cases$Wide#passes[" + n + "]").toList();
    Path file = Files.write(suites.path("ids.txt"), ids);

    Result result =
        Faultline.run(
            suites.compile("budget", Suites.JUNIT4), suites.options().tests(List.of("@" + file)));

    assertThat(result.rows().stream().map(Row::id).toList()).isEqualTo(ids);
  }

  @Test
  public void aFailureBeyondTheBudgetIsSlicedFromASecondRun() throws IOException {
    Options options = suites.options().tests(List.of("*Long")).budget(10_000);

    Result result = Faultline.run(suites.compile("budget", Suites.JUNIT4), options);

    assertThat(rows(result)).containsExactly("Long#failsLate FAILED [a, b, sum]");
    assertThat(methods(result, result.rows().get(0).slice().lines()))
        .contains("b")
        .doesNotContain("a");
  }
}
