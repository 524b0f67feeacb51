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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The production lines in order, and the way from the slicer's line ids to them. */
final class Elements {
  /** Of the methods that share a line, the one that the line rolls up into comes first. */
  private static final Comparator<MethodCode> OUTERMOST =
      Comparator.comparing(MethodCode::isLambdaBody)
          .thenComparing(method -> method.owner.name.length())
          .thenComparing(method -> method.owner.name);

  final List<Element> all = new ArrayList<>();
  private final Lines lines;
  private final ProjectFiles files;
  private final int[] indexOfLine;

  /** By the source text, which several classes may share. */
  private final Map<String, LombokLines> lombokLines = new HashMap<>();

  Elements(List<ClassCode> production, Lines lines, ProjectFiles files, Set<String> warnings) {
    this.lines = lines;
    this.files = files;
    Map<Integer, MethodCode> owners = new HashMap<>();
    production.forEach(type -> addLines(type, owners));
    warnOfUnnumbered(production, owners.isEmpty(), warnings);
    indexOfLine = new int[lines.size()];
    Arrays.fill(indexOfLine, -1);
    // Several ids are one line where a file's classes lie in several places.
    Map<Location, List<Integer>> ordered = new TreeMap<>();
    owners
        .keySet()
        .forEach(
            line -> ordered.computeIfAbsent(location(line), key -> new ArrayList<>()).add(line));
    Map<MethodCode, Method> methods = new HashMap<>();
    ordered.forEach(
        (location, ids) -> {
          ids.forEach(line -> indexOfLine[line] = all.size());
          MethodCode owner = Objects.requireNonNull(owners.get(ids.get(0)));
          all.add(new Element(location, methods.computeIfAbsent(owner, Elements::method)));
        });
  }

  private void addLines(ClassCode type, Map<Integer, MethodCode> owners) {
    LombokLines lombok = lombokLines.computeIfAbsent(files.text(type), LombokLines::new);
    for (MethodCode method : type.methods()) {
      int previous = Lines.NONE;
      for (int i = 0, size = method.size(); i < size; i++) {
        int line = method.line(i);
        if (line != previous
            && line != Lines.NONE
            && !method.isInlined(i)
            && !lombok.holdsNoCode(lines.get(line).number())) {
          owners.merge(line, method, (a, b) -> OUTERMOST.compare(b, a) < 0 ? b : a);
        }
        previous = line;
      }
    }
  }

  /**
   * A compiler leaves out the lines of whole files. Single classes without any are its own work.
   */
  private static void warnOfUnnumbered(
      List<ClassCode> production, boolean all, Set<String> warnings) {
    Set<String> numbered = new HashSet<>();
    production.stream()
        .filter(ClassCode::hasLineNumbers)
        .forEach(type -> numbered.add(type.file()));
    List<String> unnumbered =
        production.stream()
            .filter(type -> !numbered.contains(type.file()))
            .filter(
                type ->
                    type.methods().stream()
                        .anyMatch(method -> method.hasCode() && !method.isGenerated()))
            .map(type -> type.name.replace('/', '.'))
            .sorted()
            .toList();
    if (!unnumbered.isEmpty()) {
      String remedy = " Compile with -g, or at least -g:source,lines.";
      if (all) {
        throw new InputException("the classes have no line numbers." + remedy);
      }
      warnings.add(
          unnumbered.size()
              + " classes have no line numbers and are not ranked, such as "
              + unnumbered.get(0)
              + "."
              + remedy);
    }
  }

  static Method method(MethodCode code) {
    return new Method(code.owner.name.replace('/', '.'), code.node.name, code.node.desc);
  }

  Location location(int line) {
    if (line == Lines.NONE) {
      return new Location("", 0);
    }
    Lines.Line known = lines.get(line);
    return new Location(files.nameOf(known), known.number());
  }

  /** The index of a line's element; -1 for a line of other code. */
  int indexOf(int line) {
    return line >= 0 && line < indexOfLine.length ? indexOfLine[line] : -1;
  }

  ElementSet of(LineSet set) {

    int[] indices = new int[set.size()];
    int size = 0;
    for (int i = 0; i < indices.length; i++) {
      indices[size] = indexOf(set.get(i));
      size += indices[size] < 0 ? 0 : 1;
    }
    return ElementSet.of(Arrays.copyOf(indices, size));
  }
}
