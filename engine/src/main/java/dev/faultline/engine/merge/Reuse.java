package dev.faultline.engine.merge;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Completes a run of a few tests with the rows of an earlier result that are still valid. */
public final class Reuse {
  private final Result earlier;
  private final Result fresh;
  private final Set<String> changed;
  private final Set<String> changedTests;
  private final int[] lines;
  private final ElementSet stale;

  private Reuse(Result earlier, Result fresh) {
    this.earlier = earlier;
    this.fresh = fresh;
    this.changed = differing(earlier.builds(), fresh.builds());
    this.changedTests =
        knowsTestClasses()
            ? differing(earlier.facts().get(Fact.TEST_BUILDS), fresh.facts().get(Fact.TEST_BUILDS))
            : Set.of();
    this.lines = table(earlier.elements(), fresh.elements());
    Set<String> owners = owners();
    this.stale =
        ElementSet.of(
            IntStream.range(0, lines.length)
                .filter(
                    line ->
                        lines[line] < 0
                            || owners.contains(earlier.elements().get(line).method().className()))
                .toArray());
    stale.forEach(line -> lines[line] = -1);
  }

  /** The rows keep their earlier order, and a warning says what was reused and what was dropped. */
  public static Result of(Result earlier, Result fresh) {
    return new Reuse(earlier, fresh).result();
  }

  private boolean knowsTestClasses() {
    return !earlier.facts().get(Fact.TEST_BUILDS).isEmpty();
  }

  private static Set<String> differing(Map<String, String> before, Map<String, String> now) {
    Set<String> names = new TreeSet<>(before.keySet());
    names.addAll(now.keySet());
    names.removeIf(name -> Objects.equals(before.get(name), now.get(name)));
    return names;
  }

  /** A class written on one line has no element of its own, so the class around it counts too. */
  private Set<String> owners() {
    Set<String> withLines =
        earlier.elements().stream()
            .map(element -> element.method().className())
            .collect(Collectors.toSet());
    Set<String> owners = new HashSet<>(changed);
    for (String name : changed) {
      if (!withLines.contains(name) && earlier.builds().containsKey(name)) {
        owners.add(name.substring(0, Math.max(0, name.lastIndexOf('$'))));
      }
    }
    return owners;
  }

  private static <T> int[] table(List<T> from, List<T> to) {
    Map<T, Integer> positions = new HashMap<>();
    for (int i = 0; i < to.size(); i++) {
      positions.put(to.get(i), i);
    }
    return from.stream().mapToInt(item -> positions.getOrDefault(item, -1)).toArray();
  }

  private Result result() {
    Set<String> changedFiles = changedTests.stream().map(Reuse::fileOf).collect(Collectors.toSet());
    Map<String, Row> traced = new LinkedHashMap<>();
    fresh.rows().forEach(row -> traced.put(row.id(), row));
    Map<ElementSet, ElementSet> renumbered = new HashMap<>();
    boolean moved = IntStream.range(0, lines.length).anyMatch(i -> lines[i] >= 0 && lines[i] != i);
    Set<String> reused = new HashSet<>();
    List<Row> rows = new ArrayList<>();
    List<String> dropped = new ArrayList<>(earlier.facts().get(Fact.DROPPED));
    for (Row row : earlier.rows()) {
      Row again = traced.remove(row.id());
      if ((again == null ? !row.failed() : isSameFailure(row, again))
          && isValid(row, changedFiles)) {
        reused.add(row.id());
        Row kept =
            moved
                ? row.renumbered(
                    set -> renumbered.computeIfAbsent(set, key -> key.renumbered(lines)))
                : row;
        rows.add(again == null ? kept : kept.with(Fact.VERDICT, again.verdict()));
      } else if (again != null) {
        rows.add(again);
      } else if (row.outcome() == Outcome.PASSED) {
        dropped.add(row.id());
      }
    }
    rows.addAll(traced.values());
    dropped.removeIf(traced::containsKey);
    Map<String, SourceFile> sources = new HashMap<>(earlier.sources());
    sources.keySet().removeAll(changedFiles);
    earlier.elements().forEach(element -> sources.remove(element.file()));
    sources.putAll(fresh.sources());
    Result whole =
        fresh
            .withRows(rows)
            .withSources(sources)
            .withOutside(fresh.outside().union(earlier.outside().renumbered(lines)))
            .with(structure(reused))
            .with(Fact.DROPPED, dropped);
    return Remarks.warn(whole, notes(rows, reused, dropped.size()));
  }

  /** Then the earlier row is the better one: it ran after the other tests, as in a full run. */
  private boolean isSameFailure(Row before, Row now) {
    return before.failed()
        && now.failed()
        && before.status() == now.status()
        && hasValues(before) == hasValues(now)
        && before.failure().lines().findFirst().equals(now.failure().lines().findFirst())
        && Stream.concat(
                before.chains().stream().map(Step::location),
                before.nearMisses().stream().map(NearMiss::location))
            .map(Location::file)
            .distinct()
            .allMatch(
                file ->
                    !fresh.sources().containsKey(file)
                        || fresh.sources().get(file).equals(earlier.sources().get(file)));
  }

  private static boolean hasValues(Row row) {
    return row.chains().stream().anyMatch(step -> !step.observation().value().isEmpty());
  }

  private boolean isValid(Row row, Set<String> changedFiles) {
    return row.hit().intersection(stale).isEmpty()
        && row.slice().inherited().intersection(stale).isEmpty()
        && !changedFiles.contains(fileOf(TestIds.classOf(row.id())))
        && row.criteria().stream()
            .noneMatch(check -> changedFiles.contains(check.location().file()));
  }

  /** The package path of the file that a class usually lies in. */
  public static String fileOf(String className) {
    return className.replaceFirst("\\$.*", "").replace('.', '/') + ".java";
  }

  private List<String> notes(List<Row> rows, Set<String> kept, int dropped) {
    long reused = rows.stream().filter(row -> !row.failed() && kept.contains(row.id())).count();
    List<String> notes = new ArrayList<>();
    notes.add(
        "Reused "
            + reused
            + " of the earlier result's tests, and dropped "
            + dropped
            + (dropped == 0
                ? "."
                : " passing ones whose classes have changed since they ran. They may fail now, and no longer clear any line, so a full run may rank differently."));
    if (dropped == 0 && rows.stream().anyMatch(row -> row.failed() && !kept.contains(row.id()))) {
      notes.add(
          "The failing tests ran without the tests before them, so they may depend on other lines, and a full run may rank differently.");
    }
    Set<String> testFiles =
        earlier.rows().stream()
            .map(row -> fileOf(TestIds.classOf(row.id())))
            .collect(Collectors.toSet());
    if (reused > 0 && !knowsTestClasses()) {
      notes.add("The earlier result does not tell which test classes have changed since.");
    } else if (reused > 0) {
      changedTests.stream()
          .filter(
              name ->
                  earlier.facts().get(Fact.TEST_BUILDS).containsKey(name)
                      && !testFiles.contains(fileOf(name)))
          .findFirst()
          .ifPresent(
              name -> notes.add(name + " has changed too, and reused tests may depend on it."));
    }
    return notes;
  }

  private Structure structure(Set<String> reused) {
    Structure before = earlier.structure();
    Structure now = fresh.structure();
    return new Structure(
        now.generated(),
        goals(before.methods(), now.methods(), reused),
        goals(before.branches(), now.branches(), reused),
        defUse(before.defUse(), now.defUse(), reused));
  }

  private static @Nullable DefUse defUse(
      @Nullable DefUse before, @Nullable DefUse now, Set<String> reused) {
    if (before == null || now == null) {
      return null;
    }
    int[] pairs = table(before.pairs().all(), now.pairs().all());
    return new DefUse(
        Objects.requireNonNull(goals(before.pairs(), now.pairs(), reused)),
        now.defined().union(before.defined().renumbered(pairs)),
        now.used().union(before.used().renumbered(pairs)));
  }

  private static <T> @Nullable Goals<T> goals(
      @Nullable Goals<T> before, @Nullable Goals<T> now, Set<String> reused) {
    if (before == null || now == null) {
      return null;
    }
    int[] table = table(before.all(), now.all());
    Map<String, ElementSet> byTest = new HashMap<>(now.byTest());
    reused.forEach(
        id -> byTest.put(id, before.byTest().getOrDefault(id, ElementSet.EMPTY).renumbered(table)));
    return new Goals<>(now.all(), byTest, now.outside().union(before.outside().renumbered(table)));
  }
}
