package dev.faultline.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.ResultStore;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Runs the goals on the Circle example, as the manual shows them. */
public class PluginIT {
  private static final String PLUGIN =
      "dev.faultline:faultline-maven-plugin:" + System.getProperty("plugin.version");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path project;

  @Before
  public void copyTheExample() throws IOException {
    project = folder.newFolder("with space").toPath();
    for (String file :
        List.of(
            "pom.xml",
            "src/main/java/shapes/Circle.java",
            "src/test/java/shapes/CircleTest.java")) {
      Files.createDirectories(project.resolve(file).getParent());
      Files.copy(Path.of("../examples/circle", file), project.resolve(file));
    }
    // What the outer build has fetched need not be fetched again.
    String cache =
        "<id>cache</id><url>"
            + Path.of(System.getProperty("user.repository")).toUri()
            + "</url>"
            + "<releases><checksumPolicy>ignore</checksumPolicy></releases>";
    editPom(
        "<build>",
        "<repositories><repository>"
            + cache
            + "</repository></repositories>"
            + "<pluginRepositories><pluginRepository>"
            + cache
            + "</pluginRepository></pluginRepositories><build>");
  }

  @Test
  public void reportsTheSuspectsOfARedBuild() throws Exception {
    editPom(
        "<version>3.5.4</version>",
        "<version>3.5.4</version><configuration><argLine>@{argLine} -Xmx200m</argLine></configuration>");

    String log = maven(PLUGIN + ":prepare-agent", "test", PLUGIN + ":report");

    assertThat(log).contains("BUILD SUCCESS", "perimeter = radius * Math.PI");
    assertThat(project.resolve("target/faultline/report/index.html")).exists();
    assertThat(ResultStore.read(project.resolve("target/faultline")).rows())
        .hasSize(3)
        .filteredOn(Row::failed)
        .extracting(Row::id)
        .containsExactly("shapes.CircleTest#testFailsPerimeter");
  }

  @Test
  public void failsOnRedOnceEverythingIsWritten() throws Exception {
    String log =
        maven("-Dfaultline.failOnRed", PLUGIN + ":prepare-agent", "test", PLUGIN + ":report");

    assertThat(log).contains("BUILD FAILURE", "1 test failed");
    assertThat(project.resolve("target/faultline/report/index.html")).exists();
  }

  @Test
  public void failsOnRedWhenAFixtureEndedTheJvm() throws Exception {
    Path tests = project.resolve("src/test/java/shapes");
    Files.writeString(
        tests.resolve("CircleTest.java"),
        """
        package shapes;
        public class CircleTest {
          @org.junit.BeforeClass public static void up() { Runtime.getRuntime().halt(0); }
          @org.junit.Test public void neverRuns() {}
        }""");
    maven(PLUGIN + ":prepare-agent", "test");

    String log = maven("-Dfaultline.failOnRed", PLUGIN + ":report");

    assertThat(log)
        .contains("BUILD FAILURE", "A test JVM ended early")
        .doesNotContain("No test failed");
  }

  @Test
  public void ranksTheModulesThatATestedOneUsesButNoTestHelpers() throws Exception {
    editPom(
        "<build>",
        "<packaging>pom</packaging><modules><module>core</module>"
            + "<module>test-kit</module><module>app</module></modules><build>");
    module("core", "", "src/main");
    module("test-kit", "", "");
    module("app", dependency("core", "compile") + dependency("test-kit", "test"), "src/test");
    Path helper = Files.createDirectories(project.resolve("test-kit/src/main/java"));
    Files.writeString(helper.resolve("Helper.java"), "class Helper {}");

    String log = maven(PLUGIN + ":prepare-agent", "test", PLUGIN + ":report");

    assertThat(log)
        .contains(
            "BUILD SUCCESS",
            "core/src/main/java/shapes/Circle.java:10".replace('/', File.separatorChar),
            "the module has no tests");
    assertThat(ResultStore.read(project.resolve("app/target/faultline")).builds())
        .containsOnlyKeys("shapes.Circle");
  }

  /**
   * A module of the example's pom, which takes over one directory of the example if it is named.
   */
  private void module(String name, String dependencies, String sources) throws IOException {
    Path module = Files.createDirectories(project.resolve(name).resolve("src")).getParent();
    Files.writeString(
        module.resolve("pom.xml"),
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <parent>%s</parent>
          <artifactId>%s</artifactId>
          <dependencies>%s</dependencies>
        </project>
        """
            .formatted(coordinates("circle"), name, dependencies));
    if (!sources.isEmpty()) {
      Files.move(project.resolve(sources), module.resolve(sources));
    }
  }

  private static String dependency(String module, String scope) {
    return "<dependency>" + coordinates(module) + "<scope>" + scope + "</scope></dependency>";
  }

  private static String coordinates(String module) {
    return "<groupId>dev.faultline.examples</groupId><artifactId>"
        + module
        + "</artifactId><version>1.0</version>";
  }

  @Test
  public void saysWhyNoTraceWasWritten() throws Exception {
    editPom(
        "<version>3.5.4</version>",
        "<version>3.5.4</version><configuration><argLine>-Xmx200m</argLine></configuration>");

    String log = maven(PLUGIN + ":prepare-agent", "test", PLUGIN + ":report");

    assertThat(log).contains("BUILD FAILURE", "<argLine> hides the agent. Add @{argLine} to it");
  }

  private void editPom(String old, String replacement) throws IOException {
    Path pom = project.resolve("pom.xml");
    Files.writeString(pom, Files.readString(pom).replace(old, replacement));
  }

  private String maven(String... goals) throws IOException, InterruptedException {
    String launcher = File.separatorChar == '\\' ? "bin/mvn.cmd" : "bin/mvn";
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("maven.home"), launcher).toString());
    command.addAll(List.of("-B", "-ntp", "-Dmaven.test.failure.ignore"));
    command.add("-Dmaven.repo.local=" + Path.of("target/repository").toAbsolutePath());
    command.addAll(List.of(goals));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(project.toFile()).redirectErrorStream(true);
    builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    Process process = builder.start();
    String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return log;
  }
}
