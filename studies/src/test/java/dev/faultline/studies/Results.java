package dev.faultline.studies;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds small results for tests. A test's sets name elements by their index. */
public final class Results {
  private final List<Element> elements = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private final Map<String, SourceFile> sources = new HashMap<>();
  private ElementSet outside = ElementSet.EMPTY;

  /** Lines 1 to count of {@code p/A.java}, in one method. */
  public static Results lines(int count) {
    return new Results().method("p.A", "m", "()V", IntStream.rangeClosed(1, count).toArray());
  }

  /** Rows such as {@code "1100"}, for tests named a, b, c and so on. */
  public static CoverageMatrix matrix(String... rows) {
    List<CoverageMatrix.Test> tests = new ArrayList<>();
    for (String row : rows) {
      tests.add(new CoverageMatrix.Test(Character.toString('a' + tests.size()), 0, bits(row)));
    }
    return new CoverageMatrix(tests, rows[0].length());
  }

  public static ElementSet bits(String row) {
    return ElementSet.of(
        IntStream.range(0, row.length()).filter(i -> row.charAt(i) == '1').toArray());
  }

  /**
   * One passing test over these files, each given as a path and a text. A line that ends in {@code
   * ;} is executable, in {@code ;+} covered, and in {@code ;*} checked too.
   */
  public static Result marked(String... pathsAndTexts) {
    Results result = new Results();
    StringBuilder hit = new StringBuilder();
    StringBuilder slice = new StringBuilder();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      String path = pathsAndTexts[i];
      List<String> lines = pathsAndTexts[i + 1].lines().toList();
      for (int line = 1; line <= lines.size(); line++) {
        String text = lines.get(line - 1);
        if (text.matches(".*;[+*]?")) {
          result.method(path.replace(".java", "").replace('/', '.'), "m", "()V", line);
          hit.append(text.endsWith(";") ? '0' : '1');
          slice.append(text.endsWith("*") ? '1' : '0');
        }
      }
      result.sources.put(
          path, new SourceFile(path, pathsAndTexts[i + 1].replaceAll(";[+*]", ";"), path));
    }
    return result.test("T#t", hit.toString(), slice.toString()).build();
  }

  public Results method(String className, String name, String descriptor, int... lines) {
    String file = className.replaceFirst("\\$.*", "").replace('.', '/') + ".java";
    for (int line : lines) {
      elements.add(new Element(new Location(file, line), new Method(className, name, descriptor)));
    }
    return this;
  }

  /** A row as another tool gives it. */
  public Results test(String id, String hit) {
    return row(id, Status.NOT_SLICED, hit, Slice.EMPTY, List.of());
  }

  public Results test(String id, String hit, String slice) {
    return test(id, hit, slice, Criterion.Kind.ASSERTION);
  }

  public Results test(String id, String hit, String lines, Criterion.Kind kind) {
    Slice slice = new Slice(bits(lines), bits(lines), ElementSet.EMPTY);
    Criterion criterion = new Criterion(kind, new Location("T.java", 1), true, slice);
    return row(id, Status.COMPLETE, hit, slice, List.of(criterion));
  }

  public Results outside(String lines) {
    outside = bits(lines);
    return this;
  }

  public Result build() {
    return new Result(
        elements, rows, outside, sources, Map.of(), List.of(), Structure.UNKNOWN, Facts.none());
  }

  private Results row(String id, Status status, String hit, Slice slice, List<Criterion> criteria) {
    rows.add(
        new Row(
            id,
            Outcome.PASSED,
            status,
            "",
            0,
            "",
            bits(hit),
            Counts.UNKNOWN,
            slice,
            criteria,
            List.of(),
            Facts.none()));
    return this;
  }
}
