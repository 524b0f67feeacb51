package dev.faultline.engine;

import dev.faultline.engine.analysis.Interruption;
import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.launch.PendingAnalysis;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.merge.ResultMerge;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.spectra.Api;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Runs or analyzes a project's tests, and stores the result. Failing tests are a normal result; a
 * wrong call or unusable input throws {@link InputException}, and leaves an earlier result whole.
 */
@Api
public final class Faultline {
  /** The file in the output directory that holds the start and the end of the tests' output. */
  public static final String LOG = "faultline-tests.log";

  /** Goes with the agent's flag: traced code needs a larger stack to recurse as deeply. */
  public static final String STACK_FLAG = TestJvm.STACK_FLAG;

  /** Goes with it too: the JIT should compile methods that probes have made long. */
  public static final String HUGE_METHODS_FLAG = TestJvm.HUGE_METHODS_FLAG;

  private Faultline() {}

  /** Runs the tests under the agent, and slices them as they finish. */
  public static Result run(Project project, Options options) throws IOException {
    return new Pipeline(project, options).run();
  }

  /** Slices the traces that the agent wrote into a directory. The traces stay. */
  public static Result analyze(Path traces, Project project, Options options) throws IOException {
    if (!Files.isDirectory(traces)) {
      throw new InputException(
          traces + " is not a directory. Name the one given to the agent as out=DIR.");
    }
    ResultStore.checkWritable(options.out);
    Optional<Revision> since = options.revision(project);
    Tracing tracing = options.tracingOfOthers(project);
    try (PendingAnalysis analysis = new PendingAnalysis(traces, tracing)) {
      analysis.start(project.layout().orSourcesIn(project.directory()));
      Result result =
          Revision.mark(
              since, Remarks.add(Interruption.excuse(finish(analysis, traces)), List.of()));
      result = tracing.masks().apply(result);
      Storage.store(result, options.out);
      return result;
    }
  }

  /**
   * Runs one test of the result in the options' directory again, and stores its recording there.
   *
   * @param test the id of its row
   */
  public static Result record(String test, Options options) throws IOException {
    return LateRecording.add(test, options);
  }

  /** Traces from elsewhere may hold anything, even under the right checksums. */
  private static Result finish(PendingAnalysis analysis, Path traces) {
    try {
      return analysis.finish();
    } catch (InputException | UncheckedIOException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new InputException(
          "the traces in "
              + traces
              + " make no sense ("
              + e
              + "). Record them again; if they are as the agent wrote them, please report this.",
          e);
    }
  }

  /**
   * Copies the agent into a directory, for tests that something else starts. Of the options, only
   * those about tracing apply.
   *
   * @return the JVM flag that makes the agent write its traces to {@code traces}
   */
  public static String prepareAgent(Path directory, Path traces, Options options)
      throws IOException {
    return options.agent(List.of()).installIn(directory, traces);
  }

  /** Joins stored results of the same classes, and stores the whole in {@code out}. */
  public static Result merge(List<Path> results, Path out) {
    ResultMerge merge = new ResultMerge();
    results.forEach(shard -> merge.add(shard.toString(), ResultStore.read(shard)));
    Result result = merge.result();
    ResultStore.write(result, out);
    return result;
  }
}
