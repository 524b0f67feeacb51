package dev.faultline.engine.analysis;

import dev.faultline.engine.process.Seal;
import dev.faultline.slicer.JvmSlicer;
import dev.faultline.slicer.Program;
import dev.faultline.slicer.Slicer;
import dev.faultline.slicer.Workers;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Follows a directory of traces while the tests run, so that slicing overlaps with them. */
public final class TraceAnalysis implements AutoCloseable {
  private static final int POLL_MILLIS = 100;

  private final Path directory;
  private final AnalysisOptions options;
  private final Runnable testDone;
  private final Workers workers;
  private final StructureLog structure;
  private final Set<String> loaded = new HashSet<>();
  private final List<String> problems = new ArrayList<>();
  private final Map<String, Jvm> jvms = new TreeMap<>();
  private final List<Slicer> slicers = new ArrayList<>();
  private final CountDownLatch ended = new CountDownLatch(1);
  private final CompletableFuture<Boolean> followed = new CompletableFuture<>();
  private Subject subject;
  private @Nullable ProjectCode project;

  private record Jvm(TraceReader reader, JvmSlicer slicer) {}

  private TraceAnalysis(
      Path directory, Subject subject, AnalysisOptions options, IntConsumer progress) {
    this.directory = directory;
    this.subject = subject;
    this.options = options;
    this.structure = new StructureLog(options.defUse());
    this.workers = new Workers(Math.max(1, options.jobs()));
    AtomicInteger tests = new AtomicInteger();
    this.testDone = () -> progress.accept(tests.incrementAndGet());
  }

  /** {@code testsAnalyzed} hears the running total, on any thread. */
  public static TraceAnalysis start(
      Path directory, Subject subject, AnalysisOptions options, IntConsumer testsAnalyzed) {
    TraceAnalysis analysis = new TraceAnalysis(directory, subject, options, testsAnalyzed);
    Thread follower = new Thread(analysis::follow, "faultline-traces");
    follower.setDaemon(true);
    follower.start();
    return analysis;
  }

  private void follow() {
    try {
      // Without a layout, it takes the whole of the traces to find the project.
      while (!subject.classes().isEmpty() && !ended.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        poll();
      }
      followed.complete(true);
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      followed.completeExceptionally(e);
    }
  }

  private void poll() throws IOException {
    for (String name :
        Files.isDirectory(directory) ? TraceReader.jvms(directory) : List.<String>of()) {
      if (!jvms.containsKey(name)) {
        JvmSlicer slicer =
            new JvmSlicer(currentSlicer(), workers, options.focusFailures(), testDone);
        jvms.put(
            name,
            new Jvm(
                new TraceReader(
                        directory,
                        name,
                        options.deleteTraces(),
                        new TraceChecks(slicer, options.models(), problems, loaded))
                    .withKey(Seal.traceKey()),
                slicer));
      }
    }
    for (Jvm jvm : jvms.values()) {
      jvm.reader().poll();
    }
  }

  private Slicer currentSlicer() throws IOException {
    Program program = project().program(options.models());
    if (slicers.isEmpty() || slicers.get(slicers.size() - 1).code != program.code) {
      slicers.add(
          new Slicer(program, options.rowsOnly() ? (execution, test) -> {} : structure::observe));
    }
    return slicers.get(slicers.size() - 1);
  }

  /** Not asked for before a JVM has started, since a build compiles until then. */
  private ProjectCode project() throws IOException {
    if (project == null) {
      project = options.cache().take(subject);
    }
    return project;
  }

  /** To be called when all test JVMs have ended. */
  public Result finish() {
    ended.countDown();
    try {
      awaitFollower();
      if (subject.classes().isEmpty() && Files.isDirectory(directory)) {
        GuessedLayout guess = GuessedLayout.of(directory);
        subject = guess.complete(subject);
        guess.missingDirectories().forEach(project()::loadFromTrace);
      }
      poll();
      if (jvms.isEmpty()) {
        throw new InputException(
            directory
                + " holds no trace. Run the tests with -javaagent:faultline-agent.jar=out=DIR.");
      }
      for (Jvm jvm : jvms.values()) {
        jvm.reader().finish();
        jvm.slicer().settle();
      }
      List<JvmSlicer> finished = jvms.values().stream().map(Jvm::slicer).toList();
      if (options.focusFailures()) {
        Focus.slicePassingTests(finished);
      }
      project().refresh();
      Result result = new Results(project(), slicers, loaded, structure).of(finished, options);
      project().forgetChangedClasses();
      options.cache().keep(project());
      return result.withProblems(problems);
    } catch (TraceException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void awaitFollower() throws IOException {
    try {
      followed.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      if (e.getCause() instanceof Error cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  @Override
  public void close() {
    ended.countDown();
    followed.exceptionally(ignored -> false).join();
    workers.close();
    try {
      for (Jvm jvm : jvms.values()) {
        jvm.reader().close();
        jvm.slicer().close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
