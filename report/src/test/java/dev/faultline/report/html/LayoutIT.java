package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.DiagnosedRun;
import dev.faultline.report.samples.RecordedRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Test;
import org.junit.runners.Parameterized.Parameters;
import org.openqa.selenium.Keys;

/**
 * Every view fits its window, and axe-core has no serious finding. {@code -Dscreenshots=DIR} saves
 * a picture of each.
 */
public class LayoutIT extends BrowserCase {
  private static final List<String> VIEWS =
      List.of(
          "#overview",
          "#suspects",
          "#files",
          "#source?file=shop/Cart.java&line=11&test=shop.CartTest%23twoOfAKind",
          "#tests",
          "#test?id=shop.CartTest%23twoOfAKind",
          "#comparison?formula=op2",
          "#section?title=Coverage",
          "#unchecked",
          "#search?q=cart");

  private static final String AXE =
      """
      return axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)))""";

  private static Path index;

  @Parameters(name = "{0}")
  public static List<Browser> browsers() {
    return allOr(
        new Browser(Engine.CHROMIUM, 390, "light"),
        new Browser(Engine.CHROMIUM, 1280, "dark"),
        new Browser(Engine.FIREFOX, 768, "light"));
  }

  @BeforeClass
  public static void write() throws IOException {
    index = report(DiagnosedRun.proved());
  }

  @Test
  public void everyViewIsReadable() throws IOException {
    browser.open(index, "");
    browser.run(resource("/axe.min.js"));
    List<String> faults = new ArrayList<>();
    for (String view : VIEWS) {
      browser.open(index, view);
      assertThat(browser.text("h1")).isNotEmpty().doesNotContain("Cannot");
      faults.addAll(faults(view.split("[#?]")[1]));
    }
    browser.open(report(RecordedRun.result(3)), "#source?file=shop/Cart.java&line=11&at=@3");
    browser.run(resource("/axe.min.js"));
    faults.addAll(faults("executions"));
    for (String keys : List.of("/t", "?")) {
      browser.press(keys);
      faults.addAll(faults(keys.equals("?") ? "help" : "find"));
      browser.press(Keys.ESCAPE);
    }
    assertThat(faults).isEmpty();
  }

  @Test
  public void theChecksNoticeFaults() throws IOException {
    browser.open(index, "#unchecked");
    browser.run(resource("/axe.min.js"));
    browser.run(
        """
        document.querySelector(".lead").innerHTML = `<button></button>
          <p style="width: 9px; overflow-wrap: anywhere">123</p>
          <p style="width: 9px; overflow: hidden; white-space: nowrap">name</p>`""");
    assertThat(String.join("\n", faults("spoilt")))
        .contains("button-name", "broken number 123", "cut off");
  }

  private List<String> faults(String name) throws IOException {
    String pictures = System.getProperty("screenshots");
    if (pictures != null) {
      Files.write(Path.of(pictures, name + "-" + browser + ".png"), browser.screenshot());
    }
    List<String> faults = new ArrayList<>(browser.strings(resource("/layout-faults.js")));
    faults.addAll(browser.strings(AXE));
    return faults.stream().map(fault -> name + ": " + fault).toList();
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = LayoutIT.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
