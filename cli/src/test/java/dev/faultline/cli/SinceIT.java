package dev.faultline.cli;

import static dev.faultline.cli.Call.faultline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeNoException;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class SinceIT {
  private static final String FARE =
      """
      public class Fare {
        static int of(int zones) {
          int base = 200;
          int extra = Math.max(0, zones - 1) * 50;
          return base + extra;
        }
      }
      """;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path root;

  @Before
  public void commitAndThenBreak() throws IOException {
    root = folder.getRoot().toPath();
    Path fare =
        Files.writeString(folder.newFolder("app", "src").toPath().resolve("Fare.java"), FARE);
    Path test =
        Files.writeString(
            root.resolve("app/src/FareTest.java"),
            "public class FareTest { @org.junit.Test public void two() { assert Fare.of(2) == 250; } }");
    GitProgram git = new GitProgram(root, Map.of());
    try {
      git.run("init", "-q");
    } catch (InputException noGit) {
      assumeNoException(noGit);
    }
    git.run("add", ".");
    git.run(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgSign=false",
        "commit",
        "-qm",
        "Add");
    Files.writeString(fare, FARE.replace("200", "20"));
    Javac.compile(fare, root.resolve("main"));
    Javac.compile(test, root.resolve("test"));
  }

  @Test
  public void theEditedLineLeadsAndDiagnosePrintsTheSameScreen() {
    Call run = run("HEAD");

    assertThat(run.out()).containsPattern("1\\.0 .*Fare.java:3 +int base = 20;  \\[changed]");
    assertThat(run.out()).startsWith(faultline("diagnose", root.resolve("app/out")).out());
    assertThat(faultline("diagnose", root.resolve("app/out"), "--format", "github").out())
        .contains("::warning file=app/src/Fare.java,line=3,title=Suspect at rank 1.0");
  }

  @Test
  public void anUnknownRevisionRunsNothing() {
    Call run = run("mian");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("unknown revision 'mian'");
    assertThat(root.resolve("app/out")).doesNotExist();
  }

  private Call run(String since) {
    return faultline(
        "run",
        root.resolve("app"),
        "--classes",
        root.resolve("main"),
        "--test-classes",
        root.resolve("test"),
        "--classpath",
        Javac.junit(),
        "--sources",
        root.resolve("app/src"),
        "--out",
        root.resolve("app/out"),
        "--since",
        since,
        "--no-rerun",
        "--no-report");
  }
}
