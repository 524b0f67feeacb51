package dev.faultline.cli;

import dev.faultline.report.studies.HistoryPage;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.spectra.Spectrum;
import dev.faultline.studies.evolution.History;
import dev.faultline.studies.evolution.HistoryWalk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "history",
    description = "Follows coverage along commits, in a work tree of its own.",
    customSynopsis = "faultline history REPO RANGE [OPTIONS] [-- COMMAND...]",
    sortOptions = false)
final class HistoryCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "REPO",
      description = "A Git repository, or a project in one.")
  private Path repository;

  @Parameters(index = "1", paramLabel = "RANGE", description = "OLD..NEW, or one commit.")
  private String range;

  @Parameters(
      index = "2..*",
      paramLabel = "COMMAND",
      description = "What runs the tests (default: the project's Maven or Gradle build).")
  private List<String> command = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where each commit's result is kept (default: under ~/.cache/faultline/history).")
  private @Nullable Path out;

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Run each commit N times, to reveal flaky coverage.")
  private int repeat = 1;

  @Option(names = "--retry", description = "Try again the commits that did not build last time.")
  private boolean retry;

  @Option(
      names = "--spectrum",
      paramLabel = "SPECTRUM",
      description = "What counts as covered: hit, slice or relevant (default: hit).")
  private Spectrum spectrum = Spectrum.HIT;

  @Mixin private CommitBuild build;

  @Mixin private PageFormatOption format;
  @Mixin private TopOption top;
  @Mixin private HtmlOption html;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    int rows = top.forPeople();
    Terminal notes = new Terminal(streams.err(), false);
    String options = build.describe(command);
    Path kept = out != null ? out : HistoryWalk.defaultOut(repository, options);
    HistoryWalk walk =
        new HistoryWalk(
            kept,
            (project, result) -> build.run(project, command, result),
            options,
            spectrum,
            repeat,
            retry,
            notes::println);
    History history = walk.follow(repository, range);
    format.chosen().print(history, HistoryPage.of(history), rows, streams);
    streams.out().flush();
    notes.println("Results: " + kept);
    html.write(walk.lastResult(history), () -> HistoryPage.of(history), streams);
    return ExitCode.OK;
  }
}
