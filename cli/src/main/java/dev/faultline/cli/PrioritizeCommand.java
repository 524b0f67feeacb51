package dev.faultline.cli;

import dev.faultline.report.studies.SuitePage;
import dev.faultline.spectra.Result;
import dev.faultline.studies.prioritize.PriorityOrder;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
    name = "prioritize",
    description = "Lists the tests in an order that covers much, early.",
    footer = "%nTo run them: faultline run --tests @FILE",
    sortOptions = false)
final class PrioritizeCommand implements Callable<Integer> {
  @Mixin private ResultDirectory stored;

  @Mixin private SuiteOptions suite;
  @Mixin private HtmlOption html;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    Result result = suite.read(stored.out, "prioritize");
    PriorityOrder order = PriorityOrder.of(suite.matrix(result), suite.strategy());
    suite.print(order, order.tests(), result, streams);
    html.write(stored.out, () -> SuitePage.of(order), streams);
    return ExitCode.OK;
  }
}
