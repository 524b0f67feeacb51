package dev.faultline.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * {@code Rounds DIRECTORY PARENT_LOCK}: a warm JVM, which runs one plan after another until the
 * directory is gone. Files carry the requests, so that the tests have the standard streams to
 * themselves.
 *
 * <p>Round N starts when the file {@code N.request} appears. Its lines are the plan, the journal, a
 * {@link Loading}, and the class path to load afresh. The answer in {@code N.done} is a {@link
 * Reuse}.
 */
public final class Rounds {
  /** Which classes a round runs on. */
  public enum Loading {
    /** Those of the last round, or at first those of the JVM's class path. */
    SAME,
    /** New copies of the request's classes, and the libraries that are loaded already. */
    PROJECT,
    /** New copies of all classes but the JDK's. */
    ALL
  }

  /** What the JVM is good for after a round. */
  public enum Reuse {
    ANY_TEST,
    /** An application is slow to start on new classes, so only another test gets those. */
    ANY_TEST_BUT_SLOW,
    /** Threads were left running, which could disturb other tests. */
    SAME_TEST,
    /** An application was left running, which would be slow to start again. */
    SAME_CLASSES,
    NONE
  }

  /** Test frameworks with a mocking library load some 3,500, and Spring Boot twice as many. */
  private static final int CLASSES_OF_AN_APPLICATION = 5000;

  private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
  private static final long POLL_MILLIS = 5;

  private Rounds() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    BuildProperties.restore();
    Path directory = Paths.get(args[0]);
    JdkState initial = new JdkState();
    ClassLoader loader = Rounds.class.getClassLoader();
    boolean slow = false;
    for (int round = 1; await(directory.resolve(round + ".request"), args[1]); round++) {
      long start = System.nanoTime();
      List<String> request = Files.readAllLines(directory.resolve(round + ".request"), UTF_8);
      Loading loading = Loading.valueOf(request.get(2));
      if (loading != Loading.SAME) {
        initial.restore();
        if (loader instanceof FreshLoader) {
          ((FreshLoader) loader).close();
        }
        List<String> entries = request.subList(3, request.size());
        loader = new FreshLoader(entries, loading == Loading.PROJECT);
        if (loading == Loading.ALL) {
          System.setProperty("java.class.path", String.join(File.pathSeparator, entries));
        }
      }
      Thread.currentThread().setContextClassLoader(loader);
      loader
          .loadClass(Main.class.getName())
          .getMethod("round", String.class, String.class, String.class)
          .invoke(null, request.get(0), request.get(1), args[1]);
      if (loading != Loading.SAME) {
        slow = System.nanoTime() - start > SLOW_NANOS;
      }
      Path draft =
          Files.write(directory.resolve("draft"), reuse(initial, slow).name().getBytes(UTF_8));
      Files.move(draft, directory.resolve(round + ".done"), StandardCopyOption.ATOMIC_MOVE);
    }
    System.exit(0);
  }

  /** {@code slow} tells of the last round on new classes. */
  private static Reuse reuse(JdkState initial, boolean slow) {
    if (!initial.canBeRestored()) {
      return Reuse.NONE;
    }
    if (!initial.hasNewThreads()) {
      return slow && holdsApplication() ? Reuse.ANY_TEST_BUT_SLOW : Reuse.ANY_TEST;
    }
    return holdsApplication() ? Reuse.SAME_CLASSES : Reuse.SAME_TEST;
  }

  private static boolean holdsApplication() {
    return ManagementFactory.getClassLoadingMXBean().getLoadedClassCount()
        > CLASSES_OF_AN_APPLICATION;
  }

  /** Returns false if no request will come. */
  private static boolean await(Path request, String parentLock) {
    for (int polls = 1; !Files.exists(request); polls++) {
      if (!Files.exists(request.getParent())) {
        return false;
      }
      if (polls % 100 == 0) {
        Watchdog.haltIfParentIsGone(parentLock);
      }
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        // A thread that a test left behind may do that.
      }
    }
    return true;
  }
}
