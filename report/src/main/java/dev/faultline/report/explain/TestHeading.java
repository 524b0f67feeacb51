package dev.faultline.report.explain;

import dev.faultline.report.terminal.PlainText;
import dev.faultline.report.terminal.Style;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;

/** A test's outcome and id, its failure's message, and any status but {@code complete}. */
final class TestHeading {
  private static final int MESSAGE_WIDTH = 200;

  private TestHeading() {}

  static void print(Row test, Terminal terminal) {
    String outcome = terminal.paint(test.failed() ? Style.RED : Style.GREEN, test.outcome().name());
    terminal.out().println(outcome + " " + terminal.paint(Style.BOLD, test.id()));
    String message = FailedTest.heading(test);
    if (!message.isEmpty()) {
      terminal.println("  " + PlainText.line(message, MESSAGE_WIDTH));
    }
    if (test.status() != Status.COMPLETE && test.outcome() != Outcome.SKIPPED) {
      String reason = test.reason().isEmpty() ? "" : " (" + test.reason() + ")";
      terminal.println(Style.YELLOW, "  status: " + test.status().label() + reason);
    }
  }
}
