package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.distribution.Installation.Ending;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;

/** A run that is stopped leaves no process behind, and its finished tests can still be used. */
public class InterruptionIT {
  private static final String SUITE =
      """
      @org.junit.FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
      public class SlowTest extends junit.framework.TestCase {
        public void testQuick() { assertEquals(1, Work.one()); }

        public void testSlow() throws Exception {
          new java.io.File("%s").createNewFile();
          Thread.sleep(600_000);
        }
      }
      """;
  private static final String WORK = "class Work { static int one() { return 1; } }";

  /** A process group of its own that heeds Ctrl-C, as a terminal's foreground job has. */
  private static final List<String> FOREGROUND = List.of("setsid", "env", "--default-signal=INT");

  @ClassRule public static final Installation FAULTLINE = new Installation();
  private static final List<String> MAVEN = List.of("run", "examples/circle");
  private static List<String> compiled;

  @BeforeClass
  public static void compile() throws Exception {
    String suite = SUITE.formatted(FAULTLINE.path("hanging"));
    compiled = FAULTLINE.compile(Map.of("SlowTest", suite, "Work", WORK));
    Files.writeString(FAULTLINE.path("examples/circle/src/test/java/SlowTest.java"), suite);
    Files.writeString(FAULTLINE.path("examples/circle/src/main/java/Work.java"), WORK);
  }

  @Test
  public void ctrlC() throws Exception {
    checkCtrlC(compiled, "ctrl-c");
  }

  @Test
  public void ctrlCUnderMaven() throws Exception {
    checkCtrlC(MAVEN, "ctrl-c-maven");
  }

  private static void checkCtrlC(List<String> arguments, String out) throws Exception {
    assumeTrue(Installation.works(String.join(" ", FOREGROUND) + " true"));
    Process run = startAndHang(FOREGROUND, arguments, out);
    List<ProcessHandle> children = run.descendants().toList();

    assertThat(Installation.works("kill -s INT -- -" + run.pid())).isTrue();

    checkInterrupted(run, 130, children, out);
  }

  @Test
  public void terminated() throws Exception {
    Process run = startAndHang(List.of(), compiled, "terminated");
    List<ProcessHandle> children = run.descendants().toList();

    run.destroy();

    checkInterrupted(run, 143, children, "terminated");
  }

  private static void checkInterrupted(
      Process run, int status, List<ProcessHandle> children, String out) throws Exception {
    Ending ending = FAULTLINE.await(run);
    assertThat(ending.status()).isEqualTo(status);
    assertThat(ending.err()).containsOnlyOnce(out + "/interrupted").doesNotContain("\tat ");
    assertThat(children).isNotEmpty().allMatch(InterruptionIT::hasEnded);
    assertThat(FAULTLINE.path(out).toFile().list())
        .contains("interrupted")
        .isSubsetOf("interrupted", ".gitignore", "faultline-tests.log");
    checkKept(out + "/interrupted");
  }

  @Test
  public void killed() throws Exception {
    checkKilled(compiled, "killed");
  }

  @Test
  public void killedUnderMaven() throws Exception {
    checkKilled(MAVEN, "killed-maven");
  }

  private static void checkKilled(List<String> arguments, String out) throws Exception {
    Process run = startAndHang(List.of(), arguments, out);
    List<ProcessHandle> children = run.descendants().toList();

    run.destroyForcibly();

    for (int waits = 600;
        waits > 0 && !children.stream().allMatch(InterruptionIT::hasEnded);
        waits--) {
      TimeUnit.MILLISECONDS.sleep(100);
    }
    assertThat(children).isNotEmpty().allMatch(InterruptionIT::hasEnded);
    FAULTLINE.output("analyze", out + "/traces", "--out", out, "--no-report");
    checkKept(out);
  }

  /** An orphan that has ended stays in the process table until something reaps it. */
  private static boolean hasEnded(ProcessHandle process) {
    return process.info().command().isEmpty();
  }

  private static void checkKept(String result) throws Exception {
    assertThat(FAULTLINE.output("export", result, "--format", "jsonl"))
        .containsPattern("testQuick\",\"outcome\":\"passed\".*\"slice\":\\{\"Work.java");
  }

  private static Process startAndHang(List<String> wrapper, List<String> arguments, String out)
      throws Exception {
    Files.deleteIfExists(FAULTLINE.path("hanging"));
    Process run = FAULTLINE.start(wrapper, arguments, "--out", out);
    while (run.isAlive() && !Files.exists(FAULTLINE.path("hanging"))) {
      TimeUnit.MILLISECONDS.sleep(100);
    }
    assertThat(run.isAlive()).as(Files.readString(FAULTLINE.path("stderr"))).isTrue();
    return run;
  }
}
