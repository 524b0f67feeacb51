package dev.faultline.sbfl;

import dev.faultline.sbfl.formula.Score;
import dev.faultline.sbfl.formula.Units;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The default ranking for some failures, as if no other test had failed. It equals that of {@link
 * Ranker#only}, but costs time by the lines that these failures reached and not by the whole suite.
 */
public final class GroupRanking {
  private static final RankingOptions OPTIONS = RankingOptions.DEFAULT;

  private final Hybrid hybrid;
  private final FeatureTable features;
  private final boolean sliced;
  private final List<Suspect> suspects;

  public GroupRanking(Ranker ranker, List<Row> failures) {
    hybrid = ranker.hybrid();
    features = hybrid.measure(failures);
    sliced = hybrid.hasSlices(failures);
    int[] lines = features.suspects();
    List<Element> elements = Arrays.stream(lines).mapToObj(hybrid.candidates()::element).toList();
    List<Score> scores =
        sliced
            ? features.scores(OPTIONS, Set.of(), Arrays.stream(lines))
            : Arrays.stream(lines)
                .mapToObj(features::counts)
                .map(counts -> new Score(OPTIONS.score(counts), counts))
                .toList();
    suspects =
        new Ranking(OPTIONS, new Units(elements, Level.LINE), scores).suspicious(Integer.MAX_VALUE);
  }

  /** The lines that score above zero, most suspicious first. */
  public List<Suspect> suspects() {
    return suspects;
  }

  /** As {@link FeatureTable#chances}, for the suspects; none if only coverage is known. */
  public List<Double> chances() {
    return sliced ? features.chances(suspects.stream().map(Suspect::score).toList()) : List.of();
  }

  /** What raised and lowered one of the suspects; nothing if no test was sliced. */
  public List<Contribution> evidence(Location suspect) {
    int line = Objects.requireNonNull(hybrid.candidates().lineAt(suspect));
    return sliced ? features.evidence(OPTIONS, line) : List.of();
  }
}
