package dev.faultline.report.html;

import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser, started once for all tests. They are skipped unless it is on the PATH. */
enum Engine {
  CHROMIUM("chromedriver", "chromium", "chromium-browser", "google-chrome") {
    @Override
    RemoteWebDriver start(File browser, File driver) {
      ChromeOptions options =
          new ChromeOptions()
              .setBinary(browser)
              .enableBiDi()
              .addArguments(
                  "--headless",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--window-size=1500,1100");
      if ("root".equals(System.getProperty("user.name"))) {
        options.addArguments("--no-sandbox");
      }
      return new ChromeDriver(
          new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }
  },
  FIREFOX("geckodriver", "firefox-esr", "firefox") {
    @Override
    RemoteWebDriver start(File browser, File driver) {
      FirefoxOptions options =
          new FirefoxOptions()
              .setBinary(browser.toPath())
              .enableBiDi()
              // Tests navigate faster than Firefox lets a page do.
              .addPreference("dom.navigation.navigationRateLimit.count", 0)
              .addArguments("-headless", "--width=1500", "--height=1100");
      return new FirefoxDriver(
          new GeckoDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }
  };

  /** Uncaught errors and whatever else pages have logged. */
  final List<String> log = new CopyOnWriteArrayList<>();

  private final String driverName;
  private final String[] names;
  private RemoteWebDriver running;

  Engine(String driverName, String... names) {
    this.driverName = driverName;
    this.names = names;
  }

  abstract RemoteWebDriver start(File browser, File driver);

  RemoteWebDriver driver() {
    if (running == null) {
      Optional<File> browser = onPath(names);
      Optional<File> driver = onPath(driverName);
      assumeTrue("needs " + this + " and " + driverName, browser.isPresent() && driver.isPresent());
      running = start(browser.get(), driver.get());
      Runtime.getRuntime().addShutdownHook(new Thread(running::quit));
      LogInspector inspector = new LogInspector(running);
      inspector.onJavaScriptException(entry -> log.add(entry.getText()));
      inspector.onConsoleEntry(entry -> log.add(entry.getText()));
    }
    return running;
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
