package dev.faultline.engine.proof.difference;

import dev.faultline.engine.proof.difference.Run.Visit;
import dev.faultline.engine.proof.difference.Sequences.Match;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Pairs the visits of two runs that have the same call path, place and occurrence. */
final class Alignment {
  /** A visit of the failing run and its twin. */
  record Pair(Visit failing, Visit passing) {}

  /** What is known of one run's executions. */
  static final class Side {
    final Run run;
    private final Map<Integer, Pair> pairs = new HashMap<>();
    private final Map<Integer, Parting> partings = new HashMap<>();

    private Side(Run run) {
      this.run = run;
    }

    Optional<Pair> pairOf(int execution) {
      return Optional.ofNullable(pairs.get(execution));
    }

    /** For an execution without a twin, in a call that has one. */
    Optional<Parting> partingBefore(int execution) {
      return Optional.ofNullable(partings.get(execution));
    }
  }

  final Side failing;
  final Side passing;

  /** Those of the hunks alone. */
  final List<Pair> ofHunks = new ArrayList<>();

  final List<Parting> partings = new ArrayList<>();

  /** For each frame of the failing run that threw where its twin did not, or the reverse. */
  final Map<Integer, Parting> lastPartings = new HashMap<>();

  private final Deque<Match> frames = new ArrayDeque<>();

  Alignment(Run failing, Run passing) {
    this.failing = new Side(failing);
    this.passing = new Side(passing);
    pairRoots();
    while (!frames.isEmpty()) {
      pairVisits(frames.remove());
    }
  }

  /** In any order, since a class initializer runs in whichever test of its JVM needs it first. */
  private void pairRoots() {
    Map<String, Deque<Integer>> twins = new HashMap<>();
    for (int frame : passing.run.calleesOf(List.of(Run.ROOT))) {
      twins.computeIfAbsent(passing.run.nameOfRoot(frame), first -> new ArrayDeque<>()).add(frame);
    }
    for (int frame : failing.run.calleesOf(List.of(Run.ROOT))) {
      Optional.ofNullable(twins.get(failing.run.nameOfRoot(frame)))
          .map(Deque::poll)
          .ifPresent(twin -> frames.add(new Match(frame, twin)));
    }
  }

  private void pairCallees(List<Integer> ofFailing, List<Integer> ofPassing) {
    List<Integer> left = failing.run.calleesOf(ofFailing);
    List<Integer> right = passing.run.calleesOf(ofPassing);
    Sequences.match(
            left.stream().map(failing.run::nameOf).toList(),
            right.stream().map(passing.run::nameOf).toList())
        .forEach(match -> frames.add(new Match(left.get(match.left()), right.get(match.right()))));
  }

  private void pairVisits(Match calls) {
    List<Visit> left = failing.run.visitsOf(calls.left());
    List<Visit> right = passing.run.visitsOf(calls.right());
    Pair last = null;
    Match next = new Match(0, 0);
    for (Match match :
        Sequences.match(
            left.stream().map(Visit::place).toList(), right.stream().map(Visit::place).toList())) {
      part(
          new Parting(
              last,
              left.subList(next.left(), match.left()),
              right.subList(next.right(), match.right()),
              calls));
      last = pair(left.get(match.left()), right.get(match.right()));
      next = new Match(match.left() + 1, match.right() + 1);
    }
    Parting end =
        new Parting(
            last,
            left.subList(next.left(), left.size()),
            right.subList(next.right(), right.size()),
            calls);
    part(end);
    if (failing.run.threw(calls.left()) != passing.run.threw(calls.right())) {
      lastPartings.put(calls.left(), end);
    }
  }

  private Pair pair(Visit left, Visit right) {
    Pair pair = new Pair(left, right);
    left.executions().forEach(execution -> failing.pairs.put(execution, pair));
    right.executions().forEach(execution -> passing.pairs.put(execution, pair));
    if (left.isOfHunk()) {
      ofHunks.add(pair);
    }
    pairCallees(left.executions(), right.executions());
    return pair;
  }

  private void part(Parting parting) {
    if (!parting.failing().isEmpty() || !parting.passing().isEmpty()) {
      partings.add(parting);
    }
    for (Visit visit : parting.failing()) {
      visit.executions().forEach(execution -> failing.partings.put(execution, parting));
    }
    for (Visit visit : parting.passing()) {
      visit.executions().forEach(execution -> passing.partings.put(execution, parting));
    }
  }
}
