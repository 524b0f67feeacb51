package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.Assume.assumeFalse;

import dev.faultline.engine.launch.StoredForks;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** Unusable input is refused with its cause, and nothing that was there before is lost. */
public class BadInputIT {
  @Rule public final Suites suites = new Suites();
  private Project project;

  @Before
  public void compile() throws IOException {
    project = suites.compile("junit3", Suites.JUNIT4);
  }

  @Test
  public void refusalsLeaveTheEarlierResultAndTheUsersFiles() throws IOException {
    Path own =
        Files.writeString(
            Files.createDirectories(suites.path("out/traces")).resolve("own.txt"), "mine");
    Result earlier = Faultline.run(project, suites.options());
    List<Path> main = project.classes();
    List<Path> test = project.testClasses();
    Suites.javac(Suites.SOURCES.resolve("main"), suites.path("bare"), List.of(), "-g:none");

    refuses(
        "does not exist",
        () -> Project.compiled(List.of(Path.of("nowhere")), test, List.of(), List.of()));
    refuses(
        "no tests found", Project.compiled(main, main, Suites.JUNIT4, List.of()), suites.options());
    refuses("--classpath", Project.compiled(main, test, List.of(), List.of()), suites.options());
    refuses(
        "neither a directory nor a jar",
        Project.compiled(main, List.of(own), List.of(), List.of()),
        suites.options());
    refuses(
        "line numbers",
        Project.compiled(List.of(suites.path("bare")), test, Suites.JUNIT4, List.of()),
        suites.options());
    refuses("no tests found", project, suites.options().tests(List.of("Cases$Plain#nothing")));
    refuses("has no bin/java", project, suites.options().javaHome(suites.path("main")));
    refuses(
        "Unrecognized option: -nonsense", project, suites.options().jvmArgs(List.of("-nonsense")));
    refuses("cannot write", project, Options.storingIn(own.resolve("out")));
    refuses("has no pom.xml", Project.in(suites.path("main")), suites.options());
    refuses(
        "cannot start",
        Project.command(suites.path("main"), List.of("no-such-program")),
        suites.options());
    refuses(
        "no tests were traced",
        Project.command(suites.path("main"), Suites.java(project, List.of(), "-version")),
        suites.options());
    refuses("trace", () -> Faultline.analyze(suites.path("main"), project, suites.options()));

    assertThat(ResultStore.read(suites.path("out"))).isEqualTo(earlier);
    assertThat(own).hasContent("mine");
    assertThat(suites.path("out").toFile().list())
        .containsOnly("traces", ResultStore.FILE_NAME, StoredForks.FILE_NAME, Faultline.LOG);
  }

  @Test
  public void aDamagedTraceGivesWhatIsWholeOrARefusal() throws IOException {
    List<String> whole = Suites.rows(Faultline.run(project, suites.options().keepTraces(true)));
    Path traces = suites.path("out/traces");
    Path file;
    try (Stream<Path> files = Files.list(traces)) {
      file = files.findFirst().orElseThrow();
    }
    byte[] bytes = Files.readAllBytes(file);

    Files.write(file, Arrays.copyOf(bytes, bytes.length - 20));
    Result cut = Faultline.analyze(traces, project, suites.options());
    assertThat(Suites.rows(cut)).isEqualTo(whole.subList(0, whole.size() - 1));
    assertThat(cut.problems()).anyMatch(warning -> warning.contains("cut short"));

    bytes[7]++;
    Files.write(file, bytes);
    refuses("upgrade Faultline", () -> Faultline.analyze(traces, project, suites.options()));
  }

  @Test
  public void aClassFileThatIsCutShortIsLeftOut() throws IOException {
    Path file = suites.path("main/app/Point.class");
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length - 60));

    Result result = Faultline.run(project, suites.options());

    assertThat(Suites.rows(result)).contains("Plain#testPasses PASSED [a, after, before]");
    assertThat(result.warnings()).anyMatch(warning -> warning.contains("Point.class is damaged"));
  }

  @Test
  public void aLimitOnFileSizesKeepsTheOutcomesAndTheFinishedTests() throws Exception {
    assumeFalse(TestJvm.WINDOWS);
    Project wide = suites.compile("budget", Suites.JUNIT4);
    String agent =
        Faultline.prepareAgent(suites.path("agent"), suites.path("traces"), suites.options());
    List<String> junit =
        Suites.java(
            wide, List.of(agent, "-XX:-UsePerfData"), "org.junit.runner.JUnitCore", "Cases$Wide");

    Process process =
        new ProcessBuilder(
                Suites.join(List.of("sh", "-c", "ulimit -f 64; exec \"$@\"", "sh"), junit))
            .redirectErrorStream(true)
            .start();

    assertThat(process.getInputStream())
        .asString(StandardCharsets.UTF_8)
        .contains("OK (20000 tests)", "run untraced");
    Result result = Faultline.analyze(suites.path("traces"), wide, suites.options());
    assertThat(Suites.rows(result))
        .hasSizeBetween(10, 19_000)
        .startsWith("Wide#passes[0] PASSED [a]");
    assertThat(result.problems()).isNotEmpty();
  }

  private static void refuses(String cause, Project project, Options options) {
    refuses(cause, () -> Faultline.run(project, options));
  }

  private static void refuses(String cause, ThrowingCallable call) {
    assertThatExceptionOfType(InputException.class).isThrownBy(call).withMessageContaining(cause);
  }
}
