package dev.faultline.engine.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TestReportTest {
  private static final String REPORTS = "app/target/surefire-reports/";
  private static final String REPORT =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuite>
        <testcase classname="p.T" name="größe"/>
        <testcase classname="p.T" name="adds(int, String)[2]"><failure message="no"/></testcase>
        <testcase classname="p.T" name="gradle()"><error/></testcase>
        <testcase classname="p.T" name="retried"><flakyFailure/></testcase>
        <testcase classname="p.T" name="adds two numbers"><skipped/></testcase>
        <testcase classname="p.U$In" name=""><error/></testcase>
      </testsuite>
      """;

  @Rule public final TemporaryFolder project = new TemporaryFolder();

  @Before
  public void compile() throws IOException {
    write("app/pom.xml", "");
    write("app/target/test-classes/p/T.class", "");
    write("app/target/test-classes/p/U$In.class", "");
  }

  @Test
  public void namesEachTestAsCloselyAsItsReportAllows() throws IOException {
    write(REPORTS + "TEST-p.T.xml", "\uFEFF" + REPORT.replace("\n", "\r\n"));
    write("app/src/test/resources/TEST-sample.xml", REPORT);

    assertThat(outcomes())
        .containsExactly(
            "p.T#größe PASSED",
            "p.T#adds[2] FAILED",
            "p.T#gradle FAILED",
            "p.T#retried PASSED",
            "p.T SKIPPED",
            "p.U$In FAILED");
  }

  @Test
  public void aDisplayNameOrASuffixDoesNotHideTheClass() throws IOException {
    write(REPORTS + "TEST-p.T-a.xml", failing("Taxes", "Taxes"));
    write(REPORTS + "TEST-p.T-b.xml", failing("p.T(b)", "p.T(b)"));
    write(REPORTS + "TEST-z z.xml", failing("p.U$In", "p.T is wrong"));
    write(REPORTS + "TEST-zz.Gone.xml", failing("zz.Gone", "zz.Gone"));

    assertThat(outcomes())
        .containsExactly("p.T FAILED", "p.T#m FAILED", "p.U$In FAILED", " FAILED");
  }

  @Test
  public void withoutNewXmlTheSummaryCounts() throws IOException {
    Files.setLastModifiedTime(write(REPORTS + "TEST-p.T.xml", REPORT), FileTime.fromMillis(1));
    write(REPORTS + "p.T.txt", "Test set: Taxes\nTests run: 2, Failures: 0, Errors: 0, Skipped: 0");
    write(REPORTS + "p.T-output.txt", "Tests run: 2, Failures: 1, Errors: 0");
    write(REPORTS + "p.U$In.txt", "Tests run: 12, Failures: 0, Errors: 10, Skipped: 0");

    assertThat(outcomes()).containsExactly("p.T PASSED", "p.U$In FAILED");
  }

  @Test
  public void aReportThatIsCutShortIsAFailureOfItsClass() throws IOException {
    write("app/build/test-results/test/TEST-p.T.xml", REPORT.substring(0, 70));

    assertThat(outcomes()).containsExactly("p.T FAILED");
  }

  private static String failing(String suite, String className) {
    return "<testsuite name='%s'><testcase classname='%s' name='m'><failure/></testcase></testsuite>"
        .formatted(suite, className);
  }

  private List<String> outcomes() throws IOException {
    ProjectTree tree = ProjectTree.of(project.getRoot().toPath(), Path.of("out"));
    return tree.reports().keySet().stream()
        .flatMap(report -> tree.read(report).stream())
        .map(test -> test.id() + " " + test.outcome())
        .toList();
  }

  private Path write(String name, String text) throws IOException {
    Path file = project.getRoot().toPath().resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
