package dev.faultline.report.html;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A window of one engine, width and theme, on reports on disk. */
final class Browser {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final String SETTLED =
      """
      return document.querySelector("main")?.dataset.address === location.hash
          && !document.querySelector("[aria-busy=true]")""";
  private static final String IS_BEHIND =
      """
      return document.activeElement.compareDocumentPosition(document.querySelector(arguments[0]))
          === Node.DOCUMENT_POSITION_PRECEDING""";

  private final Engine engine;
  private final int width;
  private final String theme;
  private RemoteWebDriver driver;

  Browser(Engine engine, int width, String theme) {
    this.engine = engine;
    this.width = width;
    this.theme = theme;
  }

  void takeOver() {
    driver = engine.driver();
    new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, 800);
    engine.log.clear();
  }

  void open(Path index, String fragment) {
    driver.get(index.toUri() + fragment);
    driver.executeScript("document.documentElement.style.colorScheme = arguments[0]", theme);
    settle();
  }

  /** Goes to a link or a control with the Tab key alone, and with Shift if it lies behind. */
  void tabTo(String selector) {
    for (int i = 0; i < 200; i++) {
      if (Boolean.TRUE.equals(
          run("return document.activeElement.matches(arguments[0])", selector))) {
        return;
      }
      Actions keys = new Actions(driver, Duration.ZERO);
      if (Boolean.TRUE.equals(run(IS_BEHIND, selector))) {
        keys.keyDown(Keys.SHIFT).sendKeys(Keys.TAB).keyUp(Keys.SHIFT).perform();
      } else {
        keys.sendKeys(Keys.TAB).perform();
      }
    }
    throw new AssertionError("Tab never reaches " + selector);
  }

  /** Runs the body of a function, and waits for a promise that it returns. */
  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  byte[] screenshot() {
    return driver.getScreenshotAs(OutputType.BYTES);
  }

  void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
    settle();
  }

  void press(CharSequence keys) {
    new Actions(driver, Duration.ZERO).sendKeys(keys).perform();
    settle();
  }

  /** Clicks something that loads the page anew. */
  void reloadBy(String selector) {
    run("document.querySelector('main').dataset.address = 'old'");
    click(selector);
  }

  /** Whether the middle of an element is on the screen, with nothing over it. */
  boolean shows(String selector) {
    return Boolean.TRUE.equals(
        run(
            """
            const node = document.querySelector(arguments[0]);
            const { left, top, width, height } = node.getBoundingClientRect();
            return node.contains(document.elementFromPoint(left + width / 2, top + height / 2))""",
            selector));
  }

  void back() {
    driver.navigate().back();
    settle();
  }

  /** The text of each match, with a space between its parts. */
  List<String> texts(String selector) {
    return strings(
        """
        return [...document.querySelectorAll(arguments[0])].map((node) =>
          node.innerText?.trim().replace(/\\s+/g, " ") ?? node.textContent)""",
        selector);
  }

  String text(String selector) {
    return String.join(" | ", texts(selector));
  }

  List<String> attributes(String selector, String name) {
    return strings(
        "return [...document.querySelectorAll(arguments[0])].map((n) => n.getAttribute(arguments[1]))",
        selector,
        name);
  }

  String evaluate(String expression) {
    return String.valueOf(driver.executeScript("return " + expression));
  }

  List<String> errors() {
    return engine.log;
  }

  List<String> strings(String script, Object... arguments) {
    return ((List<?>) driver.executeScript(script, arguments))
        .stream().map(String::valueOf).toList();
  }

  private void settle() {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!Boolean.TRUE.equals(driver.executeScript(SETTLED))) {
      if (Instant.now().isAfter(deadline)) {
        throw new AssertionError("the page never finished: " + errors());
      }
      LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
    }
    // A block with content-visibility has no text until a frame has found it in view.
    run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  @Override
  public String toString() {
    return engine + "-" + width + "-" + theme;
  }
}
