package dev.faultline.engine;

import static dev.faultline.engine.Suites.join;
import static dev.faultline.engine.Suites.libraries;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.paths.TestRun;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** A real suite, from its published jars. */
public class CommonsCliIT {
  private static final List<Path> CLASSES = libraries("commons-cli-1.5.0");
  private static final List<Path> TESTS = libraries("commons-cli-1.5.0-tests");
  private static final List<Path> SOURCES = libraries("commons-cli-1.5.0-sources");
  private static final String UTIL = "org/apache/commons/cli/Util.java";

  @Rule public final Suites suites = new Suites();
  private Options options;

  @Before
  public void provideTheFileThatOneTestOpens() throws IOException {
    Path resources =
        Files.createDirectories(suites.path("src/test/resources/org/apache/commons/cli"));
    Files.createFile(resources.resolve("existing-readable.file"));
    options = suites.options().workdir(suites.getRoot().toPath());
  }

  @Test
  public void outcomesEqualAPlainRunAndSlicesStayWithinHits() throws IOException {
    TestJvm jvm = new TestJvm(null, Suites.QUICK_JVM, suites.getRoot().toPath(), null);
    List<String> plain =
        TestRun.plain(TESTS, join(CLASSES, Suites.JUNIT4), jvm, TestFilter.ALL).stream()
            .map(test -> test.id() + " " + test.outcome())
            .toList();

    Result result =
        Faultline.run(Project.compiled(CLASSES, TESTS, Suites.JUNIT4, SOURCES), options);

    assertThat(result.rows())
        .extracting(row -> row.id() + " " + row.outcome())
        .hasSizeGreaterThan(370)
        .isEqualTo(plain);
    assertThat(result.rows())
        .noneMatch(Row::failed)
        .anyMatch(row -> !row.slice().lines().isEmpty());
    assertThat(result.rows()).allMatch(row -> row.slice().lines().minus(row.hit()).isEmpty());
  }

  @Test
  public void aSeededFaultIsInEveryFailingSlice() throws IOException {
    String right = "str = str.substring(1, length - 1);";
    String source;
    try (FileSystem jar = FileSystems.newFileSystem(SOURCES.get(0))) {
      source = Files.readString(jar.getPath(UTIL));
    }
    int line = (int) source.substring(0, source.indexOf(right) + 1).lines().count();
    Path seeded = suites.path("seeded").resolve(UTIL);
    Files.createDirectories(seeded.getParent());
    Files.writeString(seeded, source.replace(right, "str = str.substring(1, length);"));
    Suites.javac(suites.path("seeded"), suites.path("patch"), CLASSES, "-g");
    Project project =
        Project.compiled(
            join(List.of(suites.path("patch")), CLASSES),
            TESTS,
            Suites.JUNIT4,
            join(List.of(suites.path("seeded")), SOURCES));

    Result result = Faultline.run(project, options);

    int fault =
        result.elements().stream()
            .map(Element::location)
            .toList()
            .indexOf(new Location(UTIL, line));
    assertThat(result.rows())
        .filteredOn(Row::failed)
        .isNotEmpty()
        .allMatch(row -> row.slice().lines().contains(fault));
  }
}
