package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.learn.BugFeatures.Line;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Where some scores put a bug's fault, with ties at their mean rank; infinite if it scores zero.
 *
 * @param line among the lines
 * @param method among the methods
 */
record FaultRank(double line, double method) {
  private record Scored(double score, boolean faulty) {}

  static FaultRank of(BugFeatures bug, double[] weights) {
    double highest =
        bug.lines().stream().mapToDouble(line -> line.exponent(weights)).max().orElse(0);
    return of(
        bug,
        line -> (float) Math.pow(2, line.exponent(weights) - highest),
        lines -> Arrays.stream(lines).sum());
  }

  /** Under a pure spectrum, where a method has the score of its best line. */
  static FaultRank bySpectrum(BugFeatures bug, ToDoubleFunction<Line> score) {
    return of(bug, score, lines -> Arrays.stream(lines).max().orElse(0));
  }

  private static FaultRank of(
      BugFeatures bug, ToDoubleFunction<Line> score, ToDoubleFunction<double[]> rollUp) {
    List<Scored> lines =
        bug.lines().stream()
            .map(line -> new Scored(score.applyAsDouble(line), line.faulty()))
            .toList();
    List<Scored> methods =
        bug.lines().stream().collect(Collectors.groupingBy(Line::method)).values().stream()
            .map(
                method ->
                    new Scored(
                        rollUp.applyAsDouble(method.stream().mapToDouble(score).toArray()),
                        method.get(0).inFaultyMethod()))
            .toList();
    return new FaultRank(rank(lines), rank(methods));
  }

  private static double rank(List<Scored> suspects) {
    double fault =
        suspects.stream().filter(Scored::faulty).mapToDouble(Scored::score).max().orElse(0);
    long above = suspects.stream().filter(suspect -> suspect.score() > fault).count();
    long tied = suspects.stream().filter(suspect -> suspect.score() == fault).count();
    return fault == 0 ? Double.POSITIVE_INFINITY : above + (tied + 1) / 2.0;
  }
}
