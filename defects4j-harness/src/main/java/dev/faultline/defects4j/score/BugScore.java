package dev.faultline.defects4j.score;

import dev.faultline.defects4j.Attempt;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.defects4j.Scope;
import dev.faultline.defects4j.learn.BugFeatures;
import dev.faultline.defects4j.learn.FeatureFiles;
import dev.faultline.defects4j.truth.FaultLabels;
import dev.faultline.defects4j.truth.GroundTruth;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.accuracy.Accuracy;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where each technique puts one bug's fault.
 *
 * @param facts empty if the bug left no result
 * @param found lacks the techniques that score every faulty line zero
 */
record BugScore(
    Bug bug, Attempt attempt, Optional<BugFacts> facts, Map<Technique, Accuracy> found) {
  /** Stores the features too, while the result is open. */
  static BugScore of(BugDirectory directory, Scoring scoring, FeatureFiles features)
      throws IOException {
    Bug bug = directory.bug();
    Path published = scoring.labels();
    Optional<FaultLabels> labels =
        published == null ? Optional.empty() : FaultLabels.read(published, bug);
    if (labels.isEmpty()) {
      // A seeded fault has no patch, and brings its own labels.
      labels = FaultLabels.read(directory.path(), bug);
    }
    Attempt attempt;
    Result result;
    String patch;
    try {
      attempt = directory.attempt();
      if (!attempt.ending().hasResult()) {
        return withoutResult(bug, attempt, features);
      }
      result = ResultStore.read(directory.result());
      patch =
          labels.isPresent()
              ? ""
              : Files.readString(directory.patch(), StandardCharsets.ISO_8859_1);
    } catch (InputException | IOException e) {
      Attempt damaged =
          new Attempt(Attempt.Ending.ERROR, Scope.ALL, 0, "unreadable: " + e.getMessage());
      return withoutResult(bug, damaged, features);
    }
    GroundTruth truth =
        labels.isPresent()
            ? GroundTruth.ofLabels(labels.get(), result)
            : GroundTruth.ofPatch(patch, result);
    BugFacts facts = BugFacts.of(result, truth, labels.isPresent() ? "labels" : "patch");
    Ranker ranker = new Ranker(result);
    features.write(BugFeatures.of(bug, attempt.scope(), ranker, truth.all()));
    return new BugScore(bug, attempt, Optional.of(facts), find(truth.all(), ranker, scoring));
  }

  private static BugScore withoutResult(Bug bug, Attempt attempt, FeatureFiles features)
      throws IOException {
    features.write(new BugFeatures(bug, attempt.scope(), List.of()));
    return new BugScore(bug, attempt, Optional.empty(), Map.of());
  }

  private static Map<Technique, Accuracy> find(ElementSet fault, Ranker ranker, Scoring scoring) {
    boolean sliced = SliceRatio.hasSlices(ranker.result());
    Map<Technique, Accuracy> found = new HashMap<>();
    for (Technique technique :
        Stream.concat(Technique.ALL.stream(), Technique.ABLATIONS.stream()).toList()) {
      Evidence evidence = technique.evidence();
      if (sliced || (evidence != Evidence.SLICE && evidence != Evidence.RELEVANT)) {
        Accuracy.of(technique.rank(ranker, scoring.rows()), fault)
            .filter(accuracy -> accuracy.first().score() > 0)
            .ifPresent(accuracy -> found.put(technique, accuracy));
      }
    }
    return found;
  }

  Optional<Accuracy> accuracy(Technique technique) {
    return Optional.ofNullable(found.get(technique));
  }

  /** Infinite if the fault was not found. */
  double rank(Technique technique, Scoring.Ties ties) {
    return accuracy(technique).map(ties::rank).orElse(Double.POSITIVE_INFINITY);
  }

  /** A fault that was not found counts as the last line of the program; 0 without a result. */
  double rankOrLast(Technique technique, Scoring.Ties ties) {
    return Math.min(rank(technique, ties), facts.map(BugFacts::elements).orElse(0));
  }

  /** How the run ended, or {@code not-found} if it ended well and the fault has no rank. */
  String status(Technique technique) {
    return attempt.ending().hasResult() && !found.containsKey(technique)
        ? "not-found"
        : attempt.ending().label();
  }
}
