package dev.faultline.report.terminal;

import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Proof;
import java.util.List;

/**
 * A group's proof on the screen: the guilty hunks, the first difference, and what else was seen.
 */
public record ProofText(SourceLines sources, Terminal terminal) {
  private static final int HUNKS = 3;
  private static final int LINES = 6;
  private static final int STEPS = 5;
  private static final int WIDTH = 160;

  /** Ends with an empty line. Prints nothing for a group that was not tried. */
  public void print(FailureGroup group) {
    Proof proof = group.proof();
    if (!proof.wasTried()) {
      return;
    }
    ProofWords words = new ProofWords(proof, group.tests().size());
    terminal.println(proof.cures() ? Style.BOLD : Style.YELLOW, words.headline());
    List<Hunk> causes = proof.reversal().causes();
    causes.stream().limit(HUNKS).forEach(this::hunk);
    if (causes.size() > HUNKS) {
      terminal.println(Style.DIM, "  and " + Numbers.count(causes.size() - HUNKS, "more change"));
    }
    words.firstDifference().ifPresent(first -> terminal.println(Style.BOLD, first));
    differences(proof.differences(), words);
    words.notes().forEach(terminal::println);
    terminal.println();
  }

  private void hunk(Hunk hunk) {
    terminal.println(Style.CYAN, "  " + ProofWords.heading(hunk));
    for (String line : ProofWords.diff(hunk, LINES)) {
      terminal.println(
          line.startsWith("-") ? Style.RED : Style.GREEN, "  " + PlainText.line(line, WIDTH));
    }
  }

  /** Forward in time, from the first difference to the failure, with the middle left out. */
  private void differences(List<Difference> chain, ProofWords words) {
    for (int step = chain.size() - 1; step >= 0; step--) {
      Difference difference = chain.get(step);
      String place = sources.link(difference.location());
      if (step == chain.size() - 1) {
        terminal.println(Style.DIM, "  at " + place);
      } else if (step == 0 || step > chain.size() - STEPS) {
        terminal.println(
            Style.DIM,
            "  then " + place + "  " + PlainText.line(words.describe(difference), WIDTH));
      } else if (step == 1) {
        terminal.println(Style.DIM, "  ...");
      }
    }
  }
}
