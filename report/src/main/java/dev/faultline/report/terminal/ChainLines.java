package dev.faultline.report.terminal;

import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainStep;
import java.util.List;

/** A chain with one numbered line for each step. */
public final class ChainLines {
  private static final int STEPS = 10;

  private ChainLines() {}

  /** Of a long chain, only both ends. */
  static void print(Chain chain, SourceLines sources, Terminal terminal) {
    List<ChainStep> steps = chain.steps();
    int hidden = steps.size() > STEPS + 1 ? steps.size() - STEPS : 0;
    for (int i = 0; i < steps.size(); i++) {
      if (i < STEPS / 2 || i >= STEPS / 2 + hidden) {
        print(steps, i, sources, terminal);
      } else if (i == STEPS / 2) {
        terminal.println(
            Style.DIM,
            "      " + Numbers.count(hidden, "more step") + "; 'faultline why' shows all");
      }
    }
  }

  /** A folded step has no line of the user's to link to. */
  public static void print(List<ChainStep> steps, int at, SourceLines sources, Terminal terminal) {
    ChainStep step = steps.get(at);
    String number = String.valueOf(at + 1);
    int width = String.valueOf(steps.size()).length() + 2;
    terminal.println(
        Style.PLAIN.of(" ".repeat(width - number.length()) + number + "  "),
        Style.CYAN.of(step.folded() > 0 ? "" : sources.link(step.location()) + "  "),
        (at == 0 ? Style.RED : Style.YELLOW).of(step.description()),
        Style.BOLD.of(step.changed() ? RankingTable.CHANGED : ""));
  }
}
