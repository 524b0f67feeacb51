package dev.faultline.cli;

import dev.faultline.engine.Options;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Verification;
import java.util.Locale;
import picocli.CommandLine.Option;

/** Which tests {@code run} runs more than once. */
final class RerunOptions {
  @Option(
      names = "--failed",
      description =
          "Trace only the test classes that have a failure, as the last build or run found them.")
  private boolean failed;

  @Option(
      names = "--no-rerun",
      description = "Run no failing test again, so give no verdicts and no values.")
  private boolean noRerun;

  @Option(names = "--no-values", description = "Store no values of variables in the result.")
  private boolean noValues;

  @Option(
      names = "--no-masks",
      description = "Store values from outside the repository too, such as the environment's.")
  private boolean noMasks;

  @Option(
      names = "--verify",
      description = "Also run the tests without the agent, and list the outcomes that differ.")
  private boolean verify;

  void addTo(Options options) {
    options
        .failed(failed)
        .rerun(!noRerun)
        .verdicts(true)
        .values(!noValues)
        .masks(!noMasks)
        .verify(verify);
  }

  /** Whether {@code --failed} found nothing to trace. */
  boolean foundNoFailure(Result result) {
    return failed && result.rows().isEmpty() && !result.isRed();
  }

  static void showVerification(Result result, Terminal terminal) {
    Verification found = result.facts().get(Fact.VERIFICATION);
    if (found.equals(Verification.NONE)) {
      return;
    }
    terminal.println(found.summary());
    for (Verification.Mismatch each : found.mismatches()) {
      terminal.println(
          "  "
              + each.test()
              + " "
              + word(each.traced())
              + " under the agent, and "
              + word(each.untraced())
              + " without it");
    }
  }

  private static String word(Outcome outcome) {
    return outcome == Outcome.SKIPPED ? "was skipped" : outcome.name().toLowerCase(Locale.ROOT);
  }
}
