package dev.faultline.report.terminal;

import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Status;
import java.util.List;

/** The diagnosis for people: each group's failures, verdict, suspects and first chain. */
public record DiagnosisText(Result result, SourceLines sources, Terminal terminal) {
  private static final int FAILURES = 5;
  private static final int MESSAGE_WIDTH = 200;

  /** Prints the outcomes, and at most this many groups. */
  public void print(Diagnosis diagnosis, int limit) {
    List<FailureGroup> groups = diagnosis.groups();
    terminal.println(groups.isEmpty() ? Style.GREEN : Style.BOLD, Census.of(result).outcomes());
    for (int i = 0; i < Math.min(limit, groups.size()); i++) {
      if (groups.size() > 1) {
        terminal.println();
        terminal.println(Style.BOLD, diagnosis.title(i));
      }
      failures(groups.get(i), diagnosis.since());
      suspects(groups.get(i));
    }
    if (groups.size() > limit) {
      terminal.println();
      terminal.println(
          Style.DIM,
          "and "
              + Numbers.count(groups.size() - limit, "more group")
              + "; 'faultline diagnose' shows all");
    }
    if (groups.isEmpty()) {
      terminal.println();
      terminal.println(RankingTable.NO_FAILURE + " The spectra are stored all the same.");
    }
  }

  private void failures(FailureGroup group, String since) {
    group.tests().stream().limit(FAILURES).forEach(this::failure);
    if (group.tests().size() > FAILURES) {
      terminal.println(
          Style.DIM, "  and " + Numbers.grouped(group.tests().size() - FAILURES) + " more");
    }
    FailureVerdict verdict = group.verdict();
    terminal.println(
        verdict.kind() == FailureVerdict.Kind.UNKNOWN ? Style.DIM : Style.YELLOW,
        "  Verdict: " + group.verdictInWords());
    Location state = verdict.pollutingLine();
    if (!verdict.polluter().isEmpty()) {
      terminal.println(
          "  Polluter: "
              + verdict.polluter()
              + (state == null ? "" : ", which left the state at " + sources.link(state)));
    }
    if (!group.changes().describe(since).isEmpty()) {
      terminal.println(Style.YELLOW, "  " + group.changes().describe(since));
    }
  }

  private void failure(FailedTest test) {
    String id = terminal.paint(Style.PLAIN, PlainText.line(test.row().id(), MESSAGE_WIDTH));
    terminal.out().println("  " + terminal.paint(Style.RED, "FAILED ") + id);
    String heading = FailedTest.heading(test.row());
    if (!heading.isEmpty()) {
      terminal.println("    " + PlainText.line(heading, MESSAGE_WIDTH));
    }
    test.place()
        .ifPresent(
            place ->
                terminal
                    .out()
                    .println("    at " + terminal.paint(Style.CYAN, sources.link(place))));
    if (test.row().status() == Status.APPROXIMATE) {
      terminal.println(
          Style.YELLOW,
          "    its slice is approximate: " + PlainText.line(test.row().reason(), MESSAGE_WIDTH));
    }
    if (!test.attempts().isEmpty()) {
      terminal.println("    attempts by the build: " + String.join(", ", test.attempts()));
    }
  }

  private void suspects(FailureGroup group) {
    terminal.println();
    new RankingTable(result, RankingOptions.DEFAULT, sources, terminal)
        .print(group.ranking(), group.suspectCount(), group::isChanged);
    group
        .firstChain()
        .ifPresent(
            chain -> {
              terminal.println();
              terminal.println(
                  Style.BOLD,
                  "From " + chain.test().id() + " back to " + sources.link(chain.end()));
              ChainLines.print(chain, sources, terminal);
            });
  }
}
