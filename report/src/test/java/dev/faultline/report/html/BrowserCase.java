package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.After;
import org.junit.ClassRule;
import org.junit.rules.TemporaryFolder;

/** A browser for each test class, and the rule that no test may leave an error in its console. */
public abstract class BrowserCase {
  @ClassRule public static final Browser browser = new Browser();
  @ClassRule public static final TemporaryFolder folder = new TemporaryFolder();

  static Path report(Result result) throws IOException {
    return HtmlReport.write(result, folder.newFolder().toPath().resolve("a report #1"));
  }

  @After
  public void loggedNoError() {
    assertThat(browser.errors()).isEmpty();
  }
}
