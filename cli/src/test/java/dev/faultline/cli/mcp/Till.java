package dev.faultline.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.rules.TemporaryFolder;

/** A project with one failing test, which stands still for as long as it is held. */
final class Till extends TemporaryFolder {
  private static final String CODE =
      """
      public class Till {
        static int total(int price, int count) {
          int sum = price %s count;
          return sum;
        }
      }
      """;
  private static final String TEST =
      """
      import java.nio.file.*;
      public class TillTest {
        @org.junit.Test public void total() throws Exception {
          while (Files.exists(Path.of("hold"))) {
            Files.createDirectories(Path.of("hold.pid", "" + ProcessHandle.current().pid()));
            Thread.sleep(50);
          }
          org.junit.Assert.assertEquals(12, Till.total(4, 3));
        }
        @org.junit.Test public void many() {
          for (int i = 0; i < 500; i++) {
            Till.total(i, 2);
          }
        }
      }
      """;
  private static final String JUNIT =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .filter(entry -> entry.matches(".*(junit-4|hamcrest)[^/\\\\]*\\.jar"))
          .collect(Collectors.joining(File.pathSeparator));

  @Override
  protected void before() throws Throwable {
    super.before();
    Files.createDirectory(path("src"));
    compileWith("+");
    compile("TillTest", TEST, "test");
  }

  Path path(String name) {
    return getRoot().toPath().resolve(name);
  }

  /** The test passes with {@code *}. */
  void compileWith(String operator) throws IOException {
    compile("Till", CODE.formatted(operator), "main");
  }

  List<String> runArguments() {
    return List.of(
        "--classes=main",
        "--test-classes=test",
        "--sources=src",
        "--no-report",
        "--classpath=" + JUNIT,
        "--jvm-arg=-XX:TieredStopAtLevel=1");
  }

  void hold() throws IOException {
    Files.createDirectory(path("hold.pid"));
    Files.createFile(path("hold"));
  }

  /** Waits until the test stands still, and returns its JVM. */
  ProcessHandle held() {
    while (path("hold.pid").toFile().list().length == 0) {
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
    return ProcessHandle.of(Long.parseLong(path("hold.pid").toFile().list()[0])).orElseThrow();
  }

  void release() throws IOException {
    Files.delete(path("hold"));
  }

  private void compile(String name, String source, String into) throws IOException {
    String file = Files.writeString(path("src/" + name + ".java"), source).toString();
    String classPath = JUNIT + File.pathSeparator + path("main");
    String[] arguments = {"-g", "-proc:none", "-d", path(into).toString(), "-cp", classPath, file};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
  }
}
