package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.result.LineSet;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The production lines in order, and the way from the slicer's line ids to them. */
final class Elements {
  /** Of the methods that share a line, the one that the line rolls up into comes first. */
  private static final Comparator<MethodCode> OUTERMOST =
      Comparator.comparing(MethodCode::isLambdaBody)
          .thenComparing(method -> method.owner.name.length())
          .thenComparing(method -> method.owner.name);

  final List<Element> all = new ArrayList<>();
  private final Lines lines;
  private final int[] indexOfLine;
  private final IdentityHashMap<LineSet, ElementSet> sets = new IdentityHashMap<>();

  Elements(List<ClassCode> production, Lines lines, Set<String> warnings) {
    this.lines = lines;
    Map<Integer, MethodCode> owners = new HashMap<>();
    Set<String> unnumbered = new TreeSet<>();
    for (ClassCode type : production) {
      if (!addLines(type, owners)) {
        unnumbered.add(type.name.replace('/', '.'));
      }
    }
    if (!unnumbered.isEmpty()) {
      String remedy = " Compile with -g, or at least -g:source,lines.";
      if (owners.isEmpty()) {
        throw new InputException("the classes have no line numbers." + remedy);
      }
      warnings.add(
          unnumbered.size()
              + " classes have no line numbers and are not ranked, such as "
              + unnumbered.iterator().next()
              + "."
              + remedy);
    }
    indexOfLine = new int[lines.size()];
    Arrays.fill(indexOfLine, -1);
    Map<Location, Integer> ordered = new TreeMap<>();
    owners.keySet().forEach(line -> ordered.put(location(line), line));
    Map<MethodCode, Method> methods = new HashMap<>();
    ordered.forEach(
        (location, line) -> {
          indexOfLine[line] = all.size();
          MethodCode owner = Objects.requireNonNull(owners.get(line));
          all.add(new Element(location, methods.computeIfAbsent(owner, Elements::method)));
        });
  }

  /** Tells whether the class has line numbers, or needs none. */
  private static boolean addLines(ClassCode type, Map<Integer, MethodCode> owners) {
    boolean code = false;
    boolean numbered = false;
    for (MethodCode method : type.methods()) {
      code |= method.hasCode() && !method.isGenerated();
      int previous = Lines.NONE;
      for (int i = 0, size = method.size(); i < size; i++) {
        int line = method.line(i);
        if (line != previous && line != Lines.NONE) {
          owners.merge(line, method, (a, b) -> OUTERMOST.compare(b, a) < 0 ? b : a);
          numbered = true;
        }
        previous = line;
      }
    }
    return numbered || !code;
  }

  static Method method(MethodCode code) {
    return new Method(code.owner.name.replace('/', '.'), code.node.name, code.node.desc);
  }

  Location location(int line) {
    if (line == Lines.NONE) {
      return new Location("", 0);
    }
    Lines.Line known = lines.get(line);
    return new Location(known.file(), known.number());
  }

  /** The index of a line's element; -1 for a line of other code. */
  int indexOf(int line) {
    return line >= 0 && line < indexOfLine.length ? indexOfLine[line] : -1;
  }

  ElementSet of(LineSet set) {
    return sets.computeIfAbsent(set, this::convert);
  }

  private ElementSet convert(LineSet set) {
    int[] indices = new int[set.size()];
    int size = 0;
    for (int i = 0; i < indices.length; i++) {
      indices[size] = indexOf(set.get(i));
      size += indices[size] < 0 ? 0 : 1;
    }
    return ElementSet.of(Arrays.copyOf(indices, size));
  }
}
