package dev.faultline.agent.hooks;

import java.io.File;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The project's files that this JVM opened last. The engine picks those that a failure concerns.
 */
public final class FilesRead {
  private static final int KEPT = 200;
  private static final Map<String, Long> RECENT = new LinkedHashMap<>();

  private FilesRead() {}

  /** The JDK calls this with a name or a path, and with how it is opened. */
  public static void opened(Object file, @Nullable Object how) {
    try {
      String name = file.toString();
      if (name.endsWith(".class") || name.endsWith(".jar") || writes(how)) {
        return;
      }
      String path = new File(name).getAbsolutePath();
      if (ProjectCode.holds(path) && path.indexOf('\n') < 0) {
        synchronized (RECENT) {
          RECENT.remove(path);
          RECENT.put(path, System.nanoTime());
          if (RECENT.size() > KEPT) {
            RECENT.remove(RECENT.keySet().iterator().next());
          }
        }
      }
    } catch (Throwable refused) {
      // A security manager or a full stack, and the test must meet either by itself.
    }
  }

  private static boolean writes(@Nullable Object how) {
    return how instanceof Boolean
        || (how instanceof Set && ((Set<?>) how).contains(StandardOpenOption.WRITE));
  }

  /** A cached template or a migration may have been read before the test. */
  static void describe(long since, StringBuilder notes) {
    synchronized (RECENT) {
      for (Map.Entry<String, Long> read : RECENT.entrySet()) {
        notes.append(
            read.getValue() - since >= 0 ? "[faultline] opened " : "[faultline] opened-earlier ");
        notes.append(read.getKey()).append('\n');
      }
    }
  }
}
