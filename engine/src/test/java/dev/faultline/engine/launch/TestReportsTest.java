package dev.faultline.engine.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TestReportsTest {
  private static final String REPORT =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuite>
        <testcase classname="p.T" name="größe"/>
        <testcase classname="p.T" name="adds(int, String)[2]"><failure message="no"/></testcase>
        <testcase classname="p.T" name="gradle()"><error/></testcase>
        <testcase classname="p.T" name="retried"><flakyFailure/></testcase>
        <testcase classname="p.T" name="adds two numbers"><skipped/></testcase>
        <testcase classname="p.U" name=""><error/></testcase>
      </testsuite>
      """;

  @Rule public final TemporaryFolder project = new TemporaryFolder();

  @Test
  public void namesEachTestAsCloselyAsItsReportAllows() throws IOException {
    write("app/target/surefire-reports/TEST-p.T.xml", "\uFEFF" + REPORT.replace("\n", "\r\n"));
    write("app/src/test/resources/TEST-sample.xml", REPORT);

    assertThat(reports().outcomes())
        .map(test -> test.id() + " " + test.outcome())
        .containsExactly(
            "p.T#größe PASSED",
            "p.T#adds[2] FAILED",
            "p.T#gradle FAILED",
            "p.T#retried PASSED",
            "p.T SKIPPED",
            "p.U FAILED");
  }

  @Test
  public void aReportThatIsCutShortIsNamed() throws IOException {
    write("build/test-results/test/TEST-p.T.xml", REPORT.substring(0, 120));

    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> reports().outcomes())
        .withMessageContaining("TEST-p.T.xml");
  }

  private TestReports reports() throws IOException {
    return TestReports.in(project.getRoot().toPath());
  }

  private void write(String name, String text) throws IOException {
    Path file = project.getRoot().toPath().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
