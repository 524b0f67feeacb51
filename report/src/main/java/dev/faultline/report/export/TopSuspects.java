package dev.faultline.report.export;

import dev.faultline.report.terminal.Census;
import dev.faultline.report.terminal.RankingTable;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainBuilder;
import dev.faultline.sbfl.diagnosis.ShortestChains;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The top suspects and what explains them: the content of SARIF, Markdown and DOT. */
final class TopSuspects {
  final Result result;
  final RankingOptions options;
  final Census census;
  final SourceLines sources;
  final List<Suspect> suspects;
  private final ShortestChains chains;
  private final Ranker ranker;

  TopSuspects(Result result, RankingOptions options, int top) {
    this.result = result;
    this.options = options;
    census = Census.of(result);
    sources = new SourceLines(result);
    ranker = new Ranker(result, Level.LINE);
    suspects = ranker.rank(options).suspicious(top);
    chains = new ChainBuilder(ranker).from(result.rows());
  }

  Optional<Chain> chainTo(Suspect suspect) {
    return chains.to(suspect.location());
  }

  boolean isChanged(Location line) {
    return ranker.isChanged(line);
  }

  String method() {
    return RankingTable.method(result, options);
  }

  /** The statuses other than complete, and the run's warnings. */
  List<String> notes() {
    return Stream.concat(census.statuses().stream(), result.warnings().stream()).toList();
  }
}
