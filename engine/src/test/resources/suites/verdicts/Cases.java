import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assert.fail;

import java.io.File;
import java.io.FileWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.junit.Test;

public class Cases {
  static final String JVM = ManagementFactory.getRuntimeMXBean().getName();

  static void note(String file, Object line) throws Exception {
    try (Writer out = new FileWriter(file, true)) {
      out.write(line + "\n");
    }
  }

  public static class AColdCache {
    @Test public void failsOnce() throws Exception { assertTrue(!new File("cache").createNewFile()); }
  }

  public static class BExit {
    @Test public void exits() { System.exit(3); }
  }

  public static class CEveryThirdJvm {
    @Test public void fails() throws Exception {
      if (System.setProperty("counted", "") == null) {
        note("jvms", "");
      }
      assertTrue(new File("jvms").length() % 3 != 1);
    }
  }

  public static class DPolluter {
    @Test public void passes() { Locale.setDefault(Locale.KOREA); }
  }

  public static class EVictim {
    @Test public void findsTheLocale() { assertTrue(!Locale.getDefault().equals(Locale.KOREA)); }
  }

  public static class FUntidy {
    @Test public void leavesThingsBehind() throws Exception {
      new File("target").mkdir();
      note("target/cucumber.json", "run");
      if (new File("/proc/self/environ").exists() && !new File("once").createNewFile()) {
        new ProcessBuilder("sh", "-c", "sleep 300 & echo $! >> sleepers").start().waitFor();
      }
      new java.util.Timer();
      fail();
    }
  }

  public static class GSteady {
    static int runs;

    @Test public void hasAnotherMessageEachTime() throws Exception {
      Object letters = "a b c d e f g h i j k l m n o p q r s t u v w x y z".split(" ");
      note("orders", Set.class.getMethod("of", Object[].class).invoke(null, letters));
      note("rounds", JVM + " " + ++runs + " " + System.setProperty("seen", "yes"));
      fail(new Object() + " " + UUID.randomUUID() + " " + System.nanoTime());
    }

    @Test public void sharesTheJvm() throws Exception {
      note("shared", JVM);
      assertEquals(-1, app.Work.b());
    }
  }
}
