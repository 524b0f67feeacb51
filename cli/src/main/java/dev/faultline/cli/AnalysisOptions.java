package dev.faultline.cli;

import dev.faultline.engine.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How traces are analyzed, for {@code run} and {@code analyze}. */
final class AnalysisOptions {
  /** The values of {@code --focus}. */
  enum Focus {
    ALL,
    FAILURES
  }

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Threads for analysis (default: every core).")
  private @Nullable Integer jobs;

  @Option(
      names = "--focus",
      paramLabel = "all|failures",
      description = "With 'failures', slice only the test classes that have a failure.")
  private Focus focus = Focus.ALL;

  @Option(
      names = "--assertions",
      paramLabel = "METHODS",
      split = ",",
      description = "Further methods that check values, as globs on pkg.Class#method.")
  private List<String> assertions = new ArrayList<>();

  @Option(
      names = "--models",
      paramLabel = "FILE",
      description = "Further models of untraced methods.")
  private @Nullable Path models;

  @Option(names = "--no-def-use", description = "Do not measure def-use coverage.")
  private boolean noDefUse;

  @Option(
      names = "--since",
      paramLabel = "REF",
      description = "Mark what changed since this Git revision; run proves what is guilty.")
  private @Nullable String since;

  Options storingIn(Path out) {
    Options options =
        Options.storingIn(out)
            .focusFailures(focus == Focus.FAILURES)
            .assertions(assertions)
            .since(since)
            .defUse(!noDefUse);
    if (models != null) {
      options.models(models);
    }
    return jobs == null ? options : options.jobs(jobs);
  }
}
