package dev.faultline.report.terminal;

import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.FailureParts.OtherThread;
import java.util.List;

/** The diagnosis for people. Each group starts with its verdict and its best answer. */
public record DiagnosisText(Result result, SourceLines sources, Terminal terminal) {
  private static final int FAILURES_IN_FULL = 5;
  private static final int FAILURES_NAMED = 15;
  private static final int SHORTEST_SOURCE = 20;

  /** Prints the outcomes, and at most this many groups. */
  public void print(Diagnosis diagnosis, int limit) {
    List<FailureGroup> groups = diagnosis.groups();
    terminal.println(result.isRed() ? Style.BOLD : Style.GREEN, Census.of(result).outcomes());
    result.problems().forEach(problem -> terminal.println(Style.RED, problem));
    for (int i = 0; i < Math.min(limit, groups.size()); i++) {
      if (groups.size() > 1) {
        terminal.println();
        terminal.println(Style.BOLD, diagnosis.title(i));
      }
      verdict(groups.get(i));
      answer(groups.get(i), diagnosis.since());
      failures(groups.get(i).tests());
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
      terminal.println(result.withoutFailures());
    }
  }

  private void verdict(FailureGroup group) {
    FailureVerdict verdict = group.verdict();
    terminal.println(
        verdict.kind() == FailureVerdict.Kind.UNKNOWN ? Style.DIM : Style.YELLOW,
        "Verdict: " + group.verdictInWords());
    Location state = verdict.pollutingLine();
    if (!verdict.polluter().isEmpty()) {
      terminal.println(
          "Polluter: "
              + verdict.polluter()
              + (state == null ? "" : ", which left the state at " + sources.link(state)));
    }
    if (verdict.kind() == FailureVerdict.Kind.FLAKY) {
      group.rows().stream()
          .flatMap(row -> row.chance().stream())
          .findFirst()
          .ifPresent(
              chance ->
                  terminal.println(
                      "Chance: "
                          + chance.kind().words()
                          + " entered at "
                          + sources.link(chance.location())));
    }
  }

  /** A proof outweighs the ranking, which in turn says little of a failure that is not real. */
  private void answer(FailureGroup group, String since) {
    new ProofText(sources, terminal).print(group);
    FailureVerdict.Kind kind = group.verdict().kind();
    if (!group.proof().cures()
        && (kind == FailureVerdict.Kind.REAL || kind == FailureVerdict.Kind.UNKNOWN)) {
      clues(FailureParts.of(group.rows().get(0).failure()));
      firstSuspect(group);
    }
    if (!group.proof().wasTried() && !group.changes().describe(since).isEmpty()) {
      terminal.println(Style.YELLOW, group.changes().describe(since));
    }
  }

  /** No dependence leads through a file or a socket, so the ranking may know nothing of these. */
  private void clues(FailureParts failure) {
    for (String file : failure.suspectFiles().stream().limit(1).toList()) {
      terminal.println(
          Style.BOLD.of("The failure points to a file that was read: "), Style.CYAN.of(file));
    }
    for (OtherThread other : failure.others().stream().limit(1).toList()) {
      String type = other.chain().get(other.chain().size() - 1).type().replaceFirst(".*\\.", "");
      new FailureText(sources, terminal)
          .originOf(other.chain())
          .ifPresent(
              line ->
                  terminal.println(
                      Style.BOLD.of("During the test, " + type + " was thrown at "),
                      Style.CYAN.of(sources.link(line))));
    }
  }

  private void firstSuspect(FailureGroup group) {
    if (group.suspects().isEmpty()) {
      return;
    }
    Location line = group.suspects().get(0).location();
    String label = "First suspect: ";
    String link = sources.link(line);
    String source = sources.text(line);
    int room =
        Math.min(RankingTable.SOURCE_WIDTH, terminal.width() - label.length() - link.length() - 2);
    terminal.println(
        Style.BOLD.of(label),
        Style.CYAN.of(link),
        Style.PLAIN.of(
            source.isEmpty() || room < SHORTEST_SOURCE ? "" : "  " + PlainText.line(source, room)));
    terminal.println("Confidence: " + Confidence.of(group));
  }

  private void failures(List<FailedTest> tests) {
    FailureText text = new FailureText(sources, terminal);
    tests.stream().limit(FAILURES_IN_FULL).forEach(text::print);
    tests.stream().limit(FAILURES_NAMED).skip(FAILURES_IN_FULL).forEach(text::name);
    if (tests.size() > FAILURES_NAMED) {
      terminal.println(
          Style.DIM, "  and " + Numbers.grouped(tests.size() - FAILURES_NAMED) + " more");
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
              String reason = chain.test().recording().withoutValues();
              if (!reason.isEmpty()) {
                terminal.println(Style.DIM, "  No values: " + reason + ".");
              }
            });
  }
}
