package dev.faultline.spectra.importer;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A result while it is being read: lines, methods, branches and tests, in any order. */
final class Draft {
  /** Among the methods that share a line, the outermost comes first. */
  static final Comparator<Method> OUTERMOST =
      Comparator.<Method, Boolean>comparing(method -> method.name().isEmpty())
          .thenComparingInt(method -> method.className().length())
          .thenComparing(method -> method.name().startsWith("lambda$"));

  final Numbering<Element> methods = new Numbering<>();
  final Numbering<Branch> branches = new Numbering<>();

  /** What ran between tests. */
  final DraftRow outside = new DraftRow("");

  private final Numbering<Location> lines = new Numbering<>();
  private final Map<Location, Method> methodOfLine = new HashMap<>();
  private final List<DraftRow> tests = new ArrayList<>();
  private final Set<String> ids = new HashSet<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /** The number of a line. A line that comes again keeps its number. */
  int line(Element element) {
    methodOfLine.merge(
        element.location(),
        element.method(),
        (known, other) -> OUTERMOST.compare(other, known) < 0 ? other : known);
    return lines.of(element.location());
  }

  /** Adds a test. A name that comes again gets a suffix, as an invocation does. */
  DraftRow test(String name) {
    String id = name;
    while (!ids.add(id)) {
      id = name + "[" + (uses.merge(name, 1, Integer::sum) + 1) + "]";
    }
    DraftRow row = new DraftRow(id);
    tests.add(row);
    return row;
  }

  /** Adds a line's branches from their totals, which say nothing of which ones were taken. */
  void branchTotals(Element line, int covered, int total, DraftRow row) {
    for (int i = 0; i < total; i++) {
      // Most decisions have two sides; an odd total can only come from a switch.
      int sides = total % 2 == 0 ? 2 : total;
      int branch = branches.of(new Branch(line.location(), line.method(), i / sides, i % sides));
      if (i < covered) {
        row.branches.set(branch);
      }
    }
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  int lineCount() {
    return lines.size();
  }

  List<DraftRow> tests() {
    return tests;
  }

  Set<String> files() {
    return methodOfLine.keySet().stream().map(Location::file).collect(Collectors.toSet());
  }

  Result toResult(Map<String, SourceFile> sources) {
    Numbering.Sorted<Location> order = lines.sorted(Comparator.naturalOrder());
    return new Result(
        order.items.stream()
            .map(line -> new Element(line, Objects.requireNonNull(methodOfLine.get(line))))
            .toList(),
        tests.stream().map(test -> test.toRow(order)).toList(),
        order.renumber(outside.lines),
        sources,
        Map.of(),
        warnings,
        new Structure(
            ElementSet.EMPTY,
            goals(methods, Element::location, row -> row.methods),
            goals(branches, Branch::location, row -> row.branches),
            null),
        Facts.none());
  }

  private <T> @Nullable Goals<T> goals(
      Numbering<T> goals, Function<T, Location> location, Function<DraftRow, BitSet> reached) {
    if (goals.size() == 0) {
      return null;
    }
    Numbering.Sorted<T> order = goals.sorted(Comparator.comparing(location));
    return new Goals<>(
        order.items,
        tests.stream()
            .collect(
                Collectors.toMap(test -> test.id, test -> order.renumber(reached.apply(test)))),
        order.renumber(reached.apply(outside)));
  }
}
