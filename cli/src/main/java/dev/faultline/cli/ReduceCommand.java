package dev.faultline.cli;

import dev.faultline.report.studies.SuitePage;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.reduce.Reduction;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "reduce",
    description = "Lists a small subset of the tests with the same coverage.",
    footer = "%nTo run them: faultline run --tests @FILE",
    sortOptions = false)
final class ReduceCommand implements Callable<Integer> {
  @Mixin private ResultDirectory stored;

  @Mixin private SuiteOptions suite;

  @Option(names = "--size", paramLabel = "N", description = "The best N tests instead.")
  private @Nullable Integer size;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "The best tests whose recorded times fit into this, whatever the strategy.")
  private @Nullable Double seconds;

  @Mixin private HtmlOption html;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    if (size != null && seconds != null) {
      throw new InputException("give either --size or --time, not both.");
    }
    Result result = suite.read(stored.out, "reduce");
    Reduction reduction = reduce(suite.matrix(result));
    suite.print(reduction, reduction.tests(), result, streams);
    streams.out().flush();
    streams.err().println(SuitePage.summary(reduction));
    html.write(stored.out, () -> SuitePage.of(reduction), streams);
    return ExitCode.OK;
  }

  private Reduction reduce(CoverageMatrix matrix) {
    if (seconds != null) {
      return Reduction.within(matrix, Duration.ofNanos((long) (seconds * 1e9)));
    }
    return size == null
        ? Reduction.keepingCoverage(matrix, suite.strategy())
        : Reduction.ofSize(matrix, suite.strategy(), size);
  }
}
