package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.AtomicText;
import dev.faultline.sbfl.model.Calibration;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.sbfl.model.Weights;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns the weights from all bugs, and scores each project by a model that has not seen it. */
public final class Training {
  private final List<BugFeatures> bugs;
  private final Models models;
  private final Map<String, Models> ablation = new LinkedHashMap<>();

  private Training(List<BugFeatures> bugs) {
    this.bugs = bugs;
    models = new Models(bugs, Priors.ALL, Priors.ALL.means());
    for (String ingredient : FeatureTable.INGREDIENTS) {
      if (varies(ingredient)) {
        ablation.put(ingredient, new Models(bugs, new Priors(ingredient), models.ofAll()));
      }
    }
  }

  /**
   * Writes the weights, and the left-out ranks with their summary. A project that is in several
   * experiments is left out of all at once.
   *
   * @return the summary, in Markdown
   */
  public static String write(List<Path> experiments, Path out) throws IOException {
    Map<Path, List<BugFeatures>> read = new LinkedHashMap<>();
    for (Path experiment : experiments) {
      read.put(experiment.toAbsolutePath().normalize(), new FeatureFiles(experiment).readAll());
    }
    List<BugFeatures> bugs = read.values().stream().flatMap(List::stream).toList();
    if (projects(bugs.stream().filter(BugFeatures::holdsFault)) < 2) {
      throw new InputException(
          "training needs faults from two projects or more, so that one can be left out");
    }
    Training training = new Training(bugs);
    List<LeftOut> ranks = new ArrayList<>();
    read.forEach(
        (path, some) ->
            some.forEach(
                bug -> ranks.add(training.leftOut(String.valueOf(path.getFileName()), bug))));
    Calibration calibration =
        Claim.calibrate(ranks.stream().flatMap(each -> each.claims().stream()).toList());
    LeftOutSummary summary = new LeftOutSummary(ranks, calibration);
    Files.createDirectories(out);
    AtomicText.write(out.resolve("weights.properties"), training.properties(calibration));
    AtomicText.write(out.resolve("left-out.csv"), summary.csv());
    AtomicText.write(out.resolve("left-out.md"), summary.markdown());
    return summary.markdown();
  }

  private static long projects(Stream<BugFeatures> bugs) {
    return bugs.map(bug -> bug.bug().project()).distinct().count();
  }

  private LeftOut leftOut(String experiment, BugFeatures bug) {
    Map<String, FaultRank> without = new LinkedHashMap<>();
    ablation.forEach((name, other) -> without.put(name, FaultRank.of(bug, other.blindTo(bug))));
    FaultRank learned = FaultRank.of(bug, models.blindTo(bug));
    return new LeftOut(
        experiment,
        bug.bug(),
        bug.scope(),
        learned,
        FaultRank.of(bug, Priors.untrained()),
        FaultRank.bySpectrum(bug, BugFeatures.Line::hit),
        FaultRank.bySpectrum(bug, BugFeatures.Line::slice),
        without,
        Claim.of(bug, models.blindTo(bug), learned));
  }

  private boolean varies(String ingredient) {
    return IntStream.range(0, FeatureTable.NAMES.size())
        .filter(i -> FeatureTable.ingredient(FeatureTable.NAMES.get(i)).equals(ingredient))
        .anyMatch(
            i ->
                bugs.stream()
                    .anyMatch(bug -> bug.lines().stream().anyMatch(line -> line.values()[i] != 0)));
  }

  private String properties(Calibration calibration) {
    double[] weights = models.ofAll();
    Map<String, Double> byFeature = new HashMap<>();
    for (int i = 1; i < weights.length; i++) {
      byFeature.put(FeatureTable.NAMES.get(i), weights[i]);
    }
    return """
        # The hybrid's weights: a line scores its formula times 2^(sum of weight * value).
        # docs/ranking.md describes the values and the calibration.
        # Written by 'faultline defects4j train' from %d faults of %d projects.
        """
            .formatted(bugs.size(), projects(bugs.stream()))
        + new Weights(byFeature, calibration).properties();
  }
}
