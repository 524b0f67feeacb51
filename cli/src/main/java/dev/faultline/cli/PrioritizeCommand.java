package dev.faultline.cli;

import dev.faultline.report.studies.SuitePage;
import dev.faultline.spectra.Result;
import dev.faultline.studies.prioritize.PriorityOrder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "prioritize",
    description = "Lists the tests in an order that covers much, early.",
    footer = "%nTo run them: faultline run --tests @FILE",
    sortOptions = false)
final class PrioritizeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "OUT", description = "The result's directory.")
  private Path out;

  @Mixin private SuiteOptions suite;
  @Mixin private HtmlOption html;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    Result result = suite.read(out);
    PriorityOrder order = PriorityOrder.of(suite.matrix(result), suite.strategy());
    suite.print(order, order.tests(), result, streams);
    html.write(out, () -> SuitePage.of(order), streams);
    return ExitCode.OK;
  }
}
