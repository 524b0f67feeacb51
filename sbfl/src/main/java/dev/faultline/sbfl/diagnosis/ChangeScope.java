package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.feature.ChangedLines;
import dev.faultline.spectra.Changes;
import dev.faultline.spectra.ElementSet;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What the changes since a revision have to do with a group of failures. */
public enum ChangeScope {
  /** No revision was given. */
  UNKNOWN,
  /** A line that the tests reached has changed, or code beside one was deleted. */
  PRODUCTION,
  /** No such line has, but a file of the tests has. */
  TEST_ONLY,
  NOTHING;

  static ChangeScope of(List<FailedTest> tests, Ranker ranker) {
    Changes changes = ranker.result().changes();
    if (changes.ref().isEmpty()) {
      return UNKNOWN;
    }
    ChangedLines lines = ranker.hybrid().changes();
    ElementSet reached =
        ElementSet.unionOf(
            tests.stream().map(test -> ranker.hybrid().failure(test.row()).reached()));
    if (Arrays.stream(reached.toArray())
        .anyMatch(line -> lines.isChanged(line) || lines.isBesideDeletion(line))) {
      return PRODUCTION;
    }
    Set<String> files = new HashSet<>();
    for (FailedTest test : tests) {
      files.add(UserCode.stem(test.row()));
      test.place().ifPresent(place -> files.add(UserCode.stem(place)));
    }
    return Stream.concat(changes.lines().stream(), changes.deletions().stream())
            .anyMatch(line -> files.contains(UserCode.stem(line)))
        ? TEST_ONLY
        : NOTHING;
  }

  /** A sentence for people; empty if the marks on the suspects say it all. */
  public String describe(String since) {
    return switch (this) {
      case UNKNOWN, PRODUCTION -> "";
      case TEST_ONLY -> "Only the test changed since " + since + ", and no line that it ran.";
      case NOTHING -> "Neither the test nor a line that it ran changed since " + since + ".";
    };
  }

  /** The spelling in outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
