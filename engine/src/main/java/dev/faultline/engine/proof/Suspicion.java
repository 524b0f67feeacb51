package dev.faultline.engine.proof;

import dev.faultline.engine.proof.scratch.FileRoles;
import dev.faultline.engine.proof.search.Candidates;
import dev.faultline.engine.vcs.ChangeMarks;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.failure.FailureParts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Orders hunks by how near the failure came to them. It leaves none out, because a slice can miss
 * the guilty one.
 */
final class Suspicion {
  private static final double SLICED = 6;
  private static final double RELEVANT = 5;
  private static final double RESOURCE = 4;
  private static final double RAN = 3;

  /** For what runs no instruction, such as a field or a deleted method, in a file that ran. */
  private static final double DECLARED = 2;

  private static final double NOT_RUN = 1;

  private final Result result;
  private final Target target;
  private final Row row;
  private final Slice failed;
  private final List<String> filesRead;

  /** By path in the work tree and line: the index of each element. */
  private final Map<String, NavigableMap<Integer, Integer>> elements = new HashMap<>();

  Suspicion(Result result, Target target) {
    this.result = result;
    this.target = target;
    row = target.row;
    filesRead =
        FailureParts.of(row.failure()).filesRead().stream()
            .map(file -> file.replaceFirst(":\\d+$", ""))
            .toList();
    failed =
        row.criteria().stream()
            .filter(check -> !check.held())
            .map(Criterion::slice)
            .reduce(Slice::union)
            .orElse(row.slice());
    for (int i = 0; i < result.elements().size(); i++) {
      Location line = result.elements().get(i).location();
      elements.computeIfAbsent(result.path(line), path -> new TreeMap<>()).put(line.line(), i);
    }
  }

  Candidates<Hunk> order(List<Hunk> hunks, FileRoles roles) throws IOException {
    Map<Hunk, Double> scores = new HashMap<>();
    List<Hunk> quick = new ArrayList<>();
    List<Hunk> slow = new ArrayList<>();
    List<Hunk> ofTests = new ArrayList<>();
    for (Hunk hunk : hunks) {
      FileRoles.Role role = roles.of(hunk.path());
      boolean test = roles.isOfTests(hunk.path());
      (test ? ofTests : role == FileRoles.Role.BUILT ? slow : quick).add(hunk);
      double score = test ? ofTest(hunk) : score(hunk, roles);
      scores.put(hunk, score >= RAN && HunkText.followsRename(hunk, hunks) ? DECLARED : score);
    }
    Stream.of(quick, slow, ofTests)
        .forEach(list -> list.sort(Comparator.comparing(scores::get, Comparator.reverseOrder())));
    return new Candidates<>(
        quick, slow, ofTests, atLeast(DECLARED, scores), atLeast(RESOURCE, scores));
  }

  private static Set<Hunk> atLeast(double least, Map<Hunk, Double> scores) {
    return scores.keySet().stream()
        .filter(hunk -> scores.getOrDefault(hunk, 0.0) >= least)
        .collect(Collectors.toSet());
  }

  private double ofTest(Hunk hunk) {
    return target.isPartOfTest(hunk) ? RAN : target.isInFile(hunk) ? NOT_RUN : 0;
  }

  private double score(Hunk hunk, FileRoles roles) throws IOException {
    boolean code = !ChangeMarks.code(hunk.added()).equals(ChangeMarks.code(hunk.removed()));
    NavigableMap<Integer, Integer> lines = elements.get(hunk.path());
    if (!code && hunk.kind() == Hunk.Kind.EDITED) {
      return 0;
    }
    boolean missed =
        row.nearMisses().stream()
            .anyMatch(
                miss ->
                    result.path(miss.location()).equals(hunk.path())
                        && hunk.contains(miss.location().line()));
    if (lines == null) {
      boolean data =
          roles.of(hunk.path()) == FileRoles.Role.RESOURCE
              || hunk.path().contains("resources/")
              || filesRead.stream().anyMatch(hunk.path()::endsWith);
      return missed
          ? RELEVANT
          : data ? RESOURCE : roles.isBuildFile(hunk.path()) ? DECLARED : NOT_RUN;
    }
    int after = hunk.added().after();
    int last = after + hunk.added().count();
    List<Integer> own = List.copyOf(lines.subMap(after, false, last, true).values());
    double best = own.stream().mapToDouble(this::score).max().orElse(0);
    if (own.isEmpty()
        || ChangeMarks.code(hunk.removed()).size() > ChangeMarks.code(hunk.added()).size()) {
      best = Math.max(best, between(lines.floorEntry(after), lines.higherEntry(last), lines));
    }
    return Math.max(best, missed ? RELEVANT + 0.5 : 0);
  }

  /** Code that is gone, or only continues a statement, is nearly as suspect as its neighbours. */
  private double between(
      Map.@Nullable Entry<Integer, Integer> before,
      Map.@Nullable Entry<Integer, Integer> behind,
      NavigableMap<Integer, Integer> lines) {
    if (before != null
        && behind != null
        && result
            .elements()
            .get(before.getValue())
            .method()
            .equals(result.elements().get(behind.getValue()).method())) {
      return Math.max(score(before.getValue()), score(behind.getValue())) - 0.5;
    }
    return lines.values().stream().anyMatch(row.hit()::contains) ? DECLARED : NOT_RUN;
  }

  /** Within each kind of line, those come first that fewer passing tests ran. */
  private double score(int element) {
    double kind =
        failed.lines().contains(element)
            ? SLICED
            : failed.relevant().contains(element) || failed.inherited().contains(element)
                ? RELEVANT
                : row.hit().contains(element) || result.outside().contains(element) ? RAN : 0;
    if (kind == 0) {
      return NOT_RUN;
    }
    long passing =
        result.rows().stream()
            .filter(other -> other.outcome() == Outcome.PASSED && other.hit().contains(element))
            .count();
    return kind + 0.9 / Math.sqrt(1.0 + passing);
  }
}
