package dev.faultline.runner;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** What tests most often change in the JDK, which a new class loader does not undo. */
final class JdkState {
  /** A framework's own threads end a moment after its last test. */
  private static final long PATIENCE_MILLIS = 50;

  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Locale display = Locale.getDefault(Locale.Category.DISPLAY);
  private final Locale format = Locale.getDefault(Locale.Category.FORMAT);
  private final InputStream in = System.in;
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final Thread.@Nullable UncaughtExceptionHandler handler =
      Thread.getDefaultUncaughtExceptionHandler();

  private final Set<Thread> threads = threads();

  boolean canBeRestored() {
    return System.getSecurityManager() == null && IterationOrder.canChange();
  }

  void restore() throws ReflectiveOperationException {
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.DISPLAY, display);
    Locale.setDefault(Locale.Category.FORMAT, format);
    TimeZone.setDefault(null);
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
    Thread.setDefaultUncaughtExceptionHandler(handler);
    IterationOrder.change();
  }

  boolean hasNewThreads() {
    for (Thread thread : threads()) {
      try {
        if (!threads.contains(thread)) {
          thread.join(PATIENCE_MILLIS);
          if (thread.isAlive()) {
            return true;
          }
        }
      } catch (InterruptedException e) {
        return true;
      }
    }
    return false;
  }

  /** The JDK keeps its own threads in other groups, except for the common pool's. */
  private static Set<Thread> threads() {
    Thread[] all = new Thread[Thread.activeCount() + 16];
    int count = Thread.enumerate(all);
    Set<Thread> found = new HashSet<>();
    for (int i = 0; i < count; i++) {
      if (!all[i].getName().startsWith("ForkJoinPool.commonPool")) {
        found.add(all[i]);
      }
    }
    return found;
  }
}
