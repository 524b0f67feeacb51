package dev.faultline.engine.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.process.TestJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class StoredForksTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path project;
  private Path out;

  @Before
  public void project() throws IOException {
    project = folder.getRoot().toPath();
    out = project.resolve("out");
    Files.writeString(
        project.resolve("pom.xml"),
        "<argLine>-Dmode=fast -Ddb.password=CANARY-1</argLine><region>north</region>"
            + "<tenant>${env.TENANT}</tenant><name>CANARY-3</name>");
  }

  private Fork fork(
      String test, List<String> flags, Map<String, String> properties, Map<String, String> added) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.putAll(added);
    List<Path> tests = List.of(project.resolve("tést classes"));
    return new Fork(
        tests,
        List.of(project.resolve("a.jar")),
        new TestJvm(null, flags, project, null, environment, properties),
        new Layout(List.of(), tests, List.of()),
        Set.of(test),
        List.of(test + "#fails[a=b]"));
  }

  private StoredForks read(String... flags) {
    return StoredForks.read(out, new TestJvm(null, List.of(flags), null, null)).orElseThrow();
  }

  @Test
  public void whatTheBuildFilesSetComesBackWhole() {
    List<String> flags =
        List.of("-Xmx64m", "-Dmode=fast", "--add-opens=java.base/java.lang=ALL-UNNAMED");
    Map<String, String> properties = Map.of("region", "north", "basedir", "/a");
    List<Fork> forks =
        List.of(
            fork("A", flags, properties, Map.of("SHLVL", "9")),
            fork("B", flags, properties, Map.of()));
    StoredForks.write(forks, project, out);

    assertThat(read().missing()).isEmpty();
    assertThat(read().forks())
        .usingRecursiveComparison()
        .ignoringFields("jvm.environment")
        .isEqualTo(forks);
  }

  @Test
  public void everyOtherValueIsOnlyNamed() {
    Fork fork =
        fork(
            "A",
            List.of("-Ddb.password=CANARY-1", "-Dbroker=CANARY-2", "-javaagent:a.jar=CANARY-4"),
            Map.of("tenant", "CANARY-3", "region", "north\nCANARY-5"),
            Map.of("FROM_VAULT", "CANARY-6"));
    StoredForks.write(List.of(fork), project, out);

    assertThat(out.resolve(StoredForks.FILE_NAME)).content().doesNotContain("CANARY");
    assertThat(read().missing())
        .containsExactly(
            "the system property db.password",
            "the system property broker",
            "the flag -javaagent:a.jar",
            "the system property region",
            "the system property tenant",
            "the environment variable FROM_VAULT");
    assertThat(read("-Dbroker=again").missing()).noneMatch(name -> name.contains("broker"));
    assertThat(read("-Dbroker=again").forks().get(0).jvm().arguments())
        .containsExactly("-Dbroker=again");
  }

  @Test
  public void aMissingOrDamagedFileHoldsNoForks() throws IOException {
    TestJvm given = new TestJvm(null, List.of(), null, null);
    assertThat(StoredForks.read(out, given)).isEmpty();

    StoredForks.write(List.of(fork("A", List.of(), Map.of(), Map.of())), project, out);
    Path file = out.resolve(StoredForks.FILE_NAME);
    String whole = Files.readString(file);
    for (String damaged :
        List.of(
            "",
            "\\u12",
            whole.replace("0.classpath", "0.gone"),
            whole.replace("version=1", "version=2"))) {
      Files.writeString(file, damaged);
      assertThat(StoredForks.read(out, given)).isEmpty();
    }
  }
}
