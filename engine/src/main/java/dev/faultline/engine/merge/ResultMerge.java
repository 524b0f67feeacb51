package dev.faultline.engine.merge;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Joins results: the rows of each in turn, over the union of their lines. */
public final class ResultMerge {
  private static final int NAMED = 5;

  private final Map<Location, Element> elements = new TreeMap<>();
  private final Map<String, String> builds = new HashMap<>();
  private final Map<String, String> origins = new HashMap<>();
  private final Map<String, SourceFile> sources = new HashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> ran = new HashSet<>();
  private final List<Result> results = new ArrayList<>();

  /**
   * Adds a result.
   *
   * @param name what the user calls it
   * @throws InputException if it holds another build of a class than an earlier one does
   */
  public void add(String name, Result result) {
    Set<String> differing = new TreeSet<>();
    result
        .builds()
        .forEach(
            (className, hash) -> {
              origins.putIfAbsent(className, name);
              if (!builds.computeIfAbsent(className, key -> hash).equals(hash)) {
                differing.add(className);
              }
            });
    if (!differing.isEmpty()) {
      throw new InputException(
          origins.get(differing.iterator().next())
              + " and "
              + name
              + " come from different builds of "
              + some(differing)
              + ". Run every shard on the same class files.");
    }
    result.elements().forEach(element -> elements.putIfAbsent(element.location(), element));
    result.sources().forEach((file, source) -> sources.merge(file, source, ResultMerge::join));
    warnings.addAll(result.warnings());
    result.rows().stream().filter(row -> !isSkipped(row)).forEach(row -> ran.add(row.id()));
    results.add(result);
  }

  public Result result() {
    List<Location> locations = List.copyOf(elements.keySet());
    List<Shard> shards = new ArrayList<>();
    List<Row> rows = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    Set<String> repeated = new TreeSet<>();
    ElementSet outside = ElementSet.EMPTY;
    for (Result result : results) {
      List<Location> own = result.elements().stream().map(Element::location).toList();
      Shard shard = new Shard(result, new Renumbering(own, locations), new HashMap<>());
      shards.add(shard);
      outside = outside.union(shard.lines().apply(result.outside()));
      for (Row row : result.rows()) {
        // Some ways of sharding report the other shards' tests as skipped.
        if (isSkipped(row) && (ran.contains(row.id()) || taken.contains(row.id()))) {
          continue;
        }
        String id = row.id();
        for (int n = 2; taken.contains(id) || (n > 2 && ran.contains(id)); n++) {
          repeated.add(row.id());
          id = row.id() + "[" + n + "]";
        }
        taken.add(id);
        shard.ids().put(row.id(), id);
        rows.add(shard.translate(row, id));
      }
    }
    List<String> notes = new ArrayList<>(warnings);
    if (!repeated.isEmpty()) {
      notes.add("Tests that ran in several shards count once for each: " + some(repeated) + ".");
    }
    return new Result(
            List.copyOf(elements.values()),
            rows,
            outside,
            sources,
            builds,
            notes,
            StructureMerge.of(shards),
            results.stream().map(Result::facts).reduce(Facts.none(), Facts::orElse))
        .withProblems(results.stream().flatMap(each -> each.problems().stream()).toList());
  }

  /** Of a configuration file, each result holds only the lines of its own suspects. */
  private static SourceFile join(SourceFile first, SourceFile second) {
    if (!first.path().matches("(?s).*\\.(properties|ya?ml)")) {
      return first;
    }
    List<String> lines = new ArrayList<>(first.text().lines().toList());
    List<String> others = second.text().lines().toList();
    for (int i = 0; i < others.size(); i++) {
      if (i == lines.size()) {
        lines.add(others.get(i));
      } else if (lines.get(i).isEmpty()) {
        lines.set(i, others.get(i));
      }
    }
    return new SourceFile(first.path(), String.join("\n", lines) + "\n", first.workTreePath());
  }

  private static boolean isSkipped(Row row) {
    return row.outcome() == Outcome.SKIPPED;
  }

  private static String some(Set<String> names) {
    return String.join(", ", names.stream().limit(NAMED).toList())
        + (names.size() > NAMED ? " and " + (names.size() - NAMED) + " more" : "");
  }
}
