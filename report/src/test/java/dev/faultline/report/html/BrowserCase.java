package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.After;
import org.junit.Before;
import org.junit.ClassRule;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/**
 * Runs each test in both engines, and lets none leave an error in the console. With {@code
 * -Dbrowsers=all}, it does so at every width and in both themes.
 */
@RunWith(Parameterized.class)
public abstract class BrowserCase {
  @Parameter public Browser browser;

  @ClassRule public static final TemporaryFolder folder = new TemporaryFolder();

  @Parameters(name = "{0}")
  public static List<Browser> browsers() {
    return allOr(
        new Browser(Engine.CHROMIUM, 1280, "light"), new Browser(Engine.FIREFOX, 390, "dark"));
  }

  static List<Browser> phoneAndDesktop() {
    return allOr(
        new Browser(Engine.CHROMIUM, 1280, "light"),
        new Browser(Engine.CHROMIUM, 390, "light"),
        new Browser(Engine.FIREFOX, 1280, "dark"),
        new Browser(Engine.FIREFOX, 390, "dark"));
  }

  static List<Browser> allOr(Browser... usual) {
    List<Browser> all = new ArrayList<>();
    for (Engine engine : Engine.values()) {
      for (int width : List.of(390, 768, 1280)) {
        all.add(new Browser(engine, width, "light"));
        all.add(new Browser(engine, width, "dark"));
      }
    }
    return "all".equals(System.getProperty("browsers")) ? all : List.of(usual);
  }

  static Path report(Result result) throws IOException {
    return HtmlReport.write(result, folder.newFolder().toPath().resolve("a report #1"));
  }

  @Before
  public void takeOverTheWindow() {
    browser.takeOver();
  }

  @After
  public void loggedNoError() {
    assertThat(browser.errors()).isEmpty();
  }
}
