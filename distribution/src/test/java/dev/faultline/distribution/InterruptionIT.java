package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.distribution.Installation.Ending;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import junit.framework.TestCase;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;

/** A run that is stopped leaves no process behind, and its finished tests can still be used. */
public class InterruptionIT {
  private static final String SUITE =
      """
      public class Slow {
        public static class FirstTest extends junit.framework.TestCase {
          public void testQuick() { assertEquals(1, Work.one()); }
        }
        public static class SecondTest extends junit.framework.TestCase {
          public void testHangs() throws Exception {
            new java.io.File("hanging").createNewFile();
            Thread.sleep(600_000);
          }
        }
      }
      """;

  @ClassRule public static final Installation FAULTLINE = new Installation();
  private static String junit;

  @BeforeClass
  public static void compile() throws Exception {
    junit =
        Path.of(TestCase.class.getProtectionDomain().getCodeSource().getLocation().toURI())
            .toString();
    Path source = Files.writeString(FAULTLINE.path("Slow.java"), SUITE);
    Path work =
        Files.writeString(
            FAULTLINE.path("Work.java"), "class Work { static int one() { return 1; } }");
    String classes = Files.createDirectory(FAULTLINE.path("classes")).toString();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-cp",
                    junit,
                    "-d",
                    classes,
                    source.toString(),
                    work.toString()))
        .isZero();
  }

  /** SIGTERM, which a JVM handles as it does Ctrl-C. */
  @Test
  public void terminated() throws Exception {
    Process run = startAndHang("terminated");
    List<ProcessHandle> children = run.descendants().toList();

    run.destroy();

    Ending ending = FAULTLINE.await(run);
    assertThat(ending.err()).contains("terminated/interrupted").doesNotContain("\tat ");
    assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    assertThat(FAULTLINE.path("terminated").toFile().list()).containsOnly("interrupted");
    assertThat(FAULTLINE.output("export", "terminated/interrupted", "--format", "jsonl"))
        .contains("testQuick");
  }

  @Test
  public void killed() throws Exception {
    Process run = startAndHang("killed");
    ProcessHandle tests = run.children().findFirst().orElseThrow();

    run.destroyForcibly();

    // An orphan that has ended stays in the process table until something reaps it.
    for (int waits = 0; waits < 600 && tests.info().command().isPresent(); waits++) {
      TimeUnit.MILLISECONDS.sleep(100);
    }
    assertThat(tests.info().command()).isEmpty();
    FAULTLINE.output("analyze", "killed/traces", "--out", "rescued", "--no-report");
    assertThat(FAULTLINE.output("export", "rescued", "--format", "jsonl")).contains("testQuick");
  }

  private static Process startAndHang(String out) throws Exception {
    Files.deleteIfExists(FAULTLINE.path("hanging"));
    Process run =
        FAULTLINE.start(
            "run",
            "--classes",
            "classes",
            "--test-classes",
            "classes",
            "--classpath",
            junit,
            "--out",
            out);
    while (run.isAlive() && !Files.exists(FAULTLINE.path("hanging"))) {
      TimeUnit.MILLISECONDS.sleep(100);
    }
    assertThat(run.isAlive()).as(Files.readString(FAULTLINE.path("stderr"))).isTrue();
    return run;
  }
}
