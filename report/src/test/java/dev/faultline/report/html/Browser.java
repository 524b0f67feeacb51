package dev.faultline.report.html;

import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.rules.ExternalResource;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium on reports on disk. Tests are skipped unless it and its driver are on PATH. */
final class Browser extends ExternalResource {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final String SETTLED =
      """
      return document.querySelector("main").dataset.address === location.hash
          && !document.querySelector("[aria-busy=true]")""";

  private ChromeDriver driver;

  @Override
  protected void before() {
    Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = onPath("chromedriver");
    assumeTrue("needs Chromium and its driver", chromium.isPresent() && chromedriver.isPresent());
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1440,1000");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get()).build(),
            options);
  }

  @Override
  protected void after() {
    driver.quit();
  }

  void open(Path index, String fragment) {
    driver.get(index.toUri() + fragment);
    settle();
  }

  void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
    settle();
  }

  void press(CharSequence keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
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

  /** What the page has logged since the last call: uncaught errors, and files it failed to load. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
        .map(LogEntry::getMessage)
        .toList();
  }

  private List<String> strings(String script, Object... arguments) {
    return ((List<?>) driver.executeScript(script, arguments))
        .stream().map(String::valueOf).toList();
  }

  private void settle() {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!Boolean.TRUE.equals(driver.executeScript(SETTLED))) {
      if (Instant.now().isAfter(deadline)) {
        throw new AssertionError("the page never finished: " + errors());
      }
      LockSupport.parkNanos(Duration.ofMillis(30).toNanos());
    }
  }

  private static Optional<File> onPath(String... names) {
    String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator);
    return Stream.of(names)
        .flatMap(name -> Arrays.stream(folders).map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }
}
