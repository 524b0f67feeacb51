package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.paths.TestRun;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** The runner, without the agent, runs the chosen tests in the chosen order. */
public class SelectionIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void globsChooseClassesAndMethods() throws IOException {
    Project project = suites.compile("junit4", Suites.JUNIT4);
    TestFilter filter =
        TestFilter.parse(
            List.of("*$Plain#*s,Cases$Rows"), List.of("*#assumes,*#class*,*#picks[n=1, (*)]"));

    assertThat(ids(project, filter))
        .containsExactlyInAnyOrder(
            "Cases$Plain#passes", "Cases$Plain#fails", "Cases$Rows#picks[n=2, (*)]");
  }

  @Test
  public void aNamedSuiteRunsItsMembers() throws IOException {
    Project project = suites.compile("junit3", Suites.JUNIT4);

    assertThat(ids(project, TestFilter.parse(List.of("Cases$All"), List.of("*#testFails"))))
        .containsExactly("Cases$Plain#testPasses");
  }

  @Test
  public void aClassThatOnlyASuiteCanConstructRunsThroughIt() throws IOException {
    Project project = suites.compile("parts", Suites.JUNIT4);

    for (String name : List.of("SizedTest", "SizedTest#testSize")) {
      assertThat(ids(project, TestFilter.parse(List.of(name), List.of())))
          .containsExactly("SizedTest#testSize");
    }
  }

  @Test
  public void aFileOrdersJUnit3() throws IOException {
    checkOrder(
        "junit3", Suites.JUNIT4, "Plain#testFails", "Plain#testPasses", "RunsTests#testOuter");
  }

  @Test
  public void aFileOrdersJUnit4() throws IOException {
    checkOrder(
        "junit4",
        Suites.JUNIT4,
        "Rows#picks[n=2, (*)]",
        "Plain#passes",
        "Plain#fails",
        "Old#testOld",
        "Plain#assumes");
  }

  @Test
  public void aFileOrdersJupiter() throws IOException {
    checkOrder(
        "jupiter",
        FrameworksIT.JUNIT5,
        "Many#made[2][1]",
        "Plain#passes",
        "Plain#fails",
        "Outer$Inner#nested",
        "Many#picks[2]",
        "Each#picks[2]");
  }

  @Test
  public void aFileOrdersTestNg() throws IOException {
    List<Path> libraries = Suites.libraries("testng-7.11.0", "jcommander-1.82", "slf4j-api-1.7.36");
    checkOrder("testng", libraries, "Rows#exits[2]", "Plain#passes", "Plain#assumes");
  }

  @Test
  public void aClassPathMayBeLongerThanACommandLine() throws IOException {
    List<Path> libraries = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      libraries.add(Files.createDirectory(suites.path("a library ".repeat(15) + i)));
    }
    libraries.addAll(Suites.JUNIT4);

    assertThat(ids(suites.compile("junit3", libraries), TestFilter.ALL)).hasSize(4);
  }

  private void checkOrder(String suite, List<Path> libraries, String... names) throws IOException {
    List<String> order = List.of(names).stream().map(name -> "Cases$" + name).toList();
    Path file = Files.write(suites.path("order.txt"), order);

    assertThat(
            ids(suites.compile(suite, libraries), TestFilter.parse(List.of("@" + file), List.of())))
        .isEqualTo(order);
  }

  private static List<String> ids(Project project, TestFilter filter) throws IOException {
    TestJvm jvm = new TestJvm(null, Suites.QUICK_JVM, null, null);
    return TestRun.plain(
            project.testClasses(), Suites.join(project.classes(), project.classPath()), jvm, filter)
        .stream()
        .map(TestOutcome::id)
        .toList();
  }
}
