package dev.faultline.defects4j.truth;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Joins a result's sources to its elements, so that statements become sets of elements. */
final class BuggyVersion {
  private final Result result;
  private final Map<String, NavigableMap<Integer, Integer>> elementsByLine = new HashMap<>();
  private final Map<String, File> files = new HashMap<>();

  BuggyVersion(Result result) {
    this.result = result;
    for (int i = 0; i < result.elements().size(); i++) {
      Element element = result.elements().get(i);
      elementsByLine
          .computeIfAbsent(element.file(), file -> new TreeMap<>())
          .put(element.line(), i);
    }
  }

  /** The file whose package path ends this path. Resources and interfaces have none. */
  Optional<File> file(String path) {
    return elementsByLine.entrySet().stream()
        .filter(entry -> ("/" + path).endsWith("/" + entry.getKey()))
        .max(Comparator.comparingInt(entry -> entry.getKey().length()))
        .map(entry -> files.computeIfAbsent(entry.getKey(), name -> open(name, entry.getValue())));
  }

  private File open(String name, NavigableMap<Integer, Integer> elements) {
    SourceFile source = result.sources().get(name);
    String text = source == null ? "" : source.text();
    return new File(text, new SourceStatements(text), elements);
  }

  /** One source file. If it is missing or does not parse, each line is its own statement. */
  record File(String text, SourceStatements statements, NavigableMap<Integer, Integer> elements) {
    /** Leaves out statements that have no bytecode. */
    List<ElementSet> statementsAt(int line) {
      List<LineRange> spans = statements.at(line);
      return sets(spans.isEmpty() ? List.of(new LineRange(line, line)) : spans);
    }

    /** What stands for a change that has no bytecode of its own. */
    List<ElementSet> neighbours(Patch.Change change) {
      int line = change.position();
      if (statements.isEmpty()) {
        return sets(List.of(new LineRange(line - 1, line)));
      }
      Neighbours neighbours = new Neighbours(statements, span -> !set(span).isEmpty());
      List<LineRange> special =
          switch (change.start()) {
            case ELSE -> neighbours.ofElseAfterBranch(line);
            case BRACE_AND_ELSE -> neighbours.ofElseInBranch(line);
            case STATEMENT -> change.lines().isEmpty() ? List.of() : neighbours.ofSignatureAt(line);
          };
      return sets(special.isEmpty() ? neighbours.ofGapAbove(line) : special);
    }

    private List<ElementSet> sets(List<LineRange> spans) {
      return spans.stream().map(this::set).filter(set -> !set.isEmpty()).toList();
    }

    private ElementSet set(LineRange span) {
      return ElementSet.of(
          elements.subMap(span.first(), true, span.last(), true).values().stream()
              .mapToInt(Integer::intValue)
              .toArray());
    }
  }
}
