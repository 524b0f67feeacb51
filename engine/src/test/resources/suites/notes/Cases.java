import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;

import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.BeforeClass;
import org.junit.Test;

public class Cases {
  static String template;
  static int status;
  static int asked;

  static class Counting extends RuntimeException {
    @Override public String getMessage() { return "asked " + ++asked; }
  }

  @BeforeClass public static void start() throws Exception {
    template = new String(Files.readAllBytes(Paths.get("target/classes/page.html")));
    Files.readAllBytes(Paths.get("target/classes/other.txt"));
  }

  static void serve(Runnable handler) throws Exception {
    Thread server = new Thread(() -> {
      try {
        handler.run();
        status = 200;
      } catch (RuntimeException e) {
        status = 500;
      }
    }, "server-1");
    server.start();
    server.join();
  }

  static void parse() {
    try {
      Integer.parseInt("8o");
    } catch (NumberFormatException e) {
      throw new IllegalStateException("bad port", e);
    }
  }

  @Test public void swallowed() throws Exception {
    // Linking a first lambda makes the JDK throw and catch errors of its own.
    serve(() -> { java.util.function.LongSupplier late = () -> status; late.getAsLong(); parse(); });
    assertEquals(200, status);
  }

  @Test public void logged() {
    Logger.getLogger("app").log(Level.SEVERE, "no", new ArithmeticException("lost"));
    assertEquals(1, 2);
  }

  @Test(timeout = 60_000) public void caughtByTheTest() {
    try {
      parse();
    } catch (IllegalStateException expected) {
      throw new UnsupportedOperationException("own");
    }
  }

  @Test public void resource() throws Exception {
    Properties settings = new Properties();
    try (InputStream in = Cases.class.getResourceAsStream("/rates.properties")) {
      settings.load(in);
    }
    assertEquals("19", settings.getProperty("rate"));
  }

  @Test public void cached() {
    assertEquals("<h1>\nWelcome, Ada</h1>", template.replace("$name", "Ada"));
  }

  @Test public void nothingIsAskedOrKeptAlive() throws Exception {
    WeakReference<?>[] thrown = new WeakReference<?>[1];
    serve(() -> {
      Counting exception = new Counting();
      thrown[0] = new WeakReference<>(exception);
      exception.getStackTrace();
      throw exception;
    });
    System.gc();
    assertEquals(0, asked);
    assertNull(thrown[0].get());
  }
}
