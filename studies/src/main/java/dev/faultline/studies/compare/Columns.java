package dev.faultline.studies.compare;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.studies.Granularity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The lines or methods of two results on one axis. */
final class Columns {
  /** For each element of a side, its column. */
  final int[] ofLeft;

  final int[] ofRight;
  final BitSet inLeft = new BitSet();
  final BitSet inRight = new BitSet();

  /** Columns of nothing but code that a side knows to be generated. */
  final BitSet generated = new BitSet();

  private final Granularity granularity;
  private final List<Element> firstLines = new ArrayList<>();
  private final Map<Object, Integer> indices = new HashMap<>();

  Columns(Result left, Result right, Granularity granularity) {
    this.granularity = granularity;
    Map<Location, Location> lines = leftLines(left, right);
    if (granularity == Granularity.LINE) {
      ofLeft = place(left, Element::location, inLeft);
      ofRight = place(right, line -> lines.getOrDefault(line.location(), line.location()), inRight);
    } else {
      Map<Method, Method> methods = MethodPairs.of(left, right, lines);
      ofLeft = place(left, Element::method, inLeft);
      ofRight = place(right, line -> methods.getOrDefault(line.method(), line.method()), inRight);
    }
  }

  int size() {
    return firstLines.size();
  }

  BitSet common() {
    BitSet common = (BitSet) inLeft.clone();
    common.and(inRight);
    return common;
  }

  Element firstLine(int column) {
    return firstLines.get(column);
  }

  String name(int column) {
    Element element = firstLine(column);
    return granularity == Granularity.LINE
        ? element.location().toString()
        : element.method().signature();
  }

  private int[] place(Result result, Function<Element, Object> key, BitSet known) {
    int[] columns = new int[result.elements().size()];
    BitSet written = new BitSet();
    for (int i = 0; i < columns.length; i++) {
      Element element = result.elements().get(i);
      columns[i] = indices.computeIfAbsent(key.apply(element), unseen -> size());
      if (columns[i] == size()) {
        firstLines.add(element);
      }
      known.set(columns[i]);
      if (!result.structure().generated().contains(i)) {
        written.set(columns[i]);
      }
    }
    known.stream().filter(column -> !written.get(column)).forEach(generated::set);
    return columns;
  }

  /** Some tools name a file from the project's root, and others from the source root. */
  private static Map<Location, Location> leftLines(Result left, Result right) {
    Set<String> leftFiles = left.elements().stream().map(Element::file).collect(Collectors.toSet());
    Set<String> rightFiles =
        right.elements().stream().map(Element::file).collect(Collectors.toSet());
    Map<String, String> leftFileOf = new HashMap<>();
    for (String file : rightFiles) {
      List<String> fitting =
          leftFiles.contains(file)
              ? List.of(file)
              : leftFiles.stream()
                  .filter(other -> other.endsWith("/" + file) || file.endsWith("/" + other))
                  .filter(other -> !rightFiles.contains(other))
                  .toList();
      leftFileOf.put(file, fitting.size() == 1 ? fitting.get(0) : file);
    }
    Map<Location, Location> lines = new HashMap<>();
    for (Element element : right.elements()) {
      String file = leftFileOf.getOrDefault(element.file(), element.file());
      lines.put(element.location(), new Location(file, element.line()));
    }
    return lines;
  }
}
