package dev.faultline.defects4j.score;

import dev.faultline.defects4j.AtomicText;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.defects4j.learn.FeatureFiles;
import dev.faultline.sbfl.Evidence;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Scores the stored results of experiments. It needs no Defects4J and runs no tests. */
public final class Evaluation {
  private Evaluation() {}

  /**
   * Writes the tables, the summary, the plots and the features. Several experiments, such as
   * shards, are merged.
   *
   * @return the summary, in Markdown
   */
  public static String write(List<Path> experiments, Scoring scoring, Path out) throws IOException {
    List<BugScore> bugs = new ArrayList<>();
    for (BugDirectory directory : merge(experiments).values()) {
      bugs.add(BugScore.of(directory, scoring, new FeatureFiles(out)));
    }
    if (bugs.isEmpty()) {
      throw new InputException("there are no bugs to score in " + experiments.get(0));
    }
    Sample sample = new Sample(bugs, scoring.ties());
    String summary = ScoreSummary.of(sample, scoring);
    Files.createDirectories(out.resolve("plots"));
    AtomicText.write(out.resolve("ranks.csv"), CsvFiles.ranks(bugs));
    AtomicText.write(out.resolve("bugs.csv"), CsvFiles.bugs(bugs));
    AtomicText.write(out.resolve("ablation.csv"), CsvFiles.ablation(bugs));
    AtomicText.write(out.resolve("summary.md"), summary);
    AtomicText.write(out.resolve("plots/top-n.svg"), Plots.topN(sample));
    for (Evidence evidence : List.of(Evidence.SLICE, Evidence.HYBRID)) {
      Path plot = out.resolve("plots/" + evidence + "-against-hit.svg");
      AtomicText.write(plot, Plots.againstHit(sample, evidence));
    }
    return summary;
  }

  /** Where a bug is in several experiments, the last one with a result counts. */
  private static Map<Bug, BugDirectory> merge(List<Path> experiments) throws IOException {
    Map<Bug, BugDirectory> bugs = new TreeMap<>();
    for (Path experiment : experiments) {
      for (BugDirectory directory : BugDirectory.allIn(experiment)) {
        if (!bugs.containsKey(directory.bug()) || directory.attempt().ending().hasResult()) {
          bugs.put(directory.bug(), directory);
        }
      }
    }
    return bugs;
  }
}
