package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.AtomicText;
import dev.faultline.defects4j.Bug;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Learns the weights from all bugs, and scores each project by a model that has not seen it. */
public final class Training {
  private final List<BugFeatures> bugs;
  private final List<String> projects;
  private final double[] weights;

  private Training(List<BugFeatures> bugs) {
    this.bugs = bugs;
    projects = bugs.stream().map(bug -> bug.bug().project()).distinct().toList();
    weights = ListwiseFit.of(bugs, Priors.ALL);
  }

  /**
   * Writes the weights, and the left-out ranks with their summary.
   *
   * @return the summary, in Markdown
   */
  public static String write(Path experiment, Path out) throws IOException {
    List<BugFeatures> bugs = new FeatureFiles(experiment).readAll();
    if (bugs.stream()
            .filter(BugFeatures::holdsFault)
            .map(bug -> bug.bug().project())
            .distinct()
            .count()
        < 2) {
      throw new InputException(
          experiment + " needs faults from two projects or more, so that one can be left out");
    }
    Training training = new Training(bugs);
    Map<String, Map<Bug, FaultRank>> ablation = new LinkedHashMap<>();
    for (String ingredient : FeatureTable.INGREDIENTS) {
      if (training.varies(ingredient)) {
        ablation.put(ingredient, training.leftOut(new Priors(ingredient)));
      }
    }
    LeftOutSummary ranks =
        new LeftOutSummary(
            bugs,
            training.leftOut(Priors.ALL),
            training.ranks(bug -> FaultRank.of(bug, Priors.untrained())),
            training.ranks(FaultRank::byHit),
            ablation);
    Files.createDirectories(out);
    AtomicText.write(out.resolve("weights.properties"), training.properties());
    AtomicText.write(out.resolve("left-out.csv"), ranks.csv());
    AtomicText.write(out.resolve("left-out.md"), ranks.markdown());
    return ranks.markdown();
  }

  private Map<Bug, FaultRank> leftOut(Priors priors) {
    Map<String, double[]> models = new HashMap<>();
    for (String project : projects) {
      List<BugFeatures> others =
          bugs.stream().filter(bug -> !bug.bug().project().equals(project)).toList();
      models.put(project, ListwiseFit.of(others, priors));
    }
    return ranks(bug -> FaultRank.of(bug, Objects.requireNonNull(models.get(bug.bug().project()))));
  }

  private Map<Bug, FaultRank> ranks(Function<BugFeatures, FaultRank> rank) {
    return bugs.stream().collect(Collectors.toMap(BugFeatures::bug, rank));
  }

  private boolean varies(String ingredient) {
    for (int i = 0; i < weights.length; i++) {
      int feature = i;
      if (FeatureTable.ingredient(FeatureTable.NAMES.get(feature)).equals(ingredient)
          && bugs.stream()
              .anyMatch(
                  bug -> bug.lines().stream().anyMatch(line -> line.values()[feature] != 0))) {
        return true;
      }
    }
    return false;
  }

  private String properties() {
    StringBuilder text =
        new StringBuilder(
            """
            # The hybrid's weights: a line scores its formula times 2^(sum of weight * value).
            # docs/ranking.md describes the values.
            # Written by 'faultline defects4j train' from %d bugs of %d projects.
            """
                .formatted(bugs.size(), projects.size()));
    for (int i = 1; i < weights.length; i++) {
      text.append(String.format(Locale.ROOT, "%s = %.2f\n", FeatureTable.NAMES.get(i), weights[i]));
    }
    return text.toString();
  }
}
