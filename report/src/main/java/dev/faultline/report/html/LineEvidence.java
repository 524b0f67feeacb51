package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.diagnosis.Involvement;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.coverage.Covered;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Each line's strongest involvement in some failing tests, or in any test where none failed. */
final class LineEvidence {
  /** The involvements, and then the kinds that only the page has. */
  static final List<String> KINDS =
      Stream.concat(
              Stream.of(Involvement.values()).map(Involvement::toString),
              Stream.of("elsewhere", "unchecked", "generated", "declaration"))
          .toList();

  private final Result result;
  private final int[] unexplained;

  LineEvidence(Result result, ProgramData program) {
    this.result = result;
    unexplained = new int[program.lines().size()];
    Arrays.fill(unexplained, KINDS.indexOf("declaration"));
    Arrays.fill(unexplained, 0, result.elements().size(), Involvement.NONE.ordinal());
    set(unexplained, ran(result.rows()).union(result.outside()), "elsewhere");
  }

  /** Adds {@code evidence}, which holds for each line a position in {@link #KINDS}. */
  void writeFailing(List<Row> failures, JsonGenerator json) throws IOException {
    json.writeNumberField("linesRun", ran(failures).size());
    DataFolder.array(json, "evidence", over(failures));
  }

  /** Like {@link #writeFailing}, but a line is checked or not exactly as coverage has it. */
  void writePassing(ElementSet unchecked, JsonGenerator json) throws IOException {
    boolean sliced = Covered.hasSlices(result);
    int[] evidence = sliced ? unexplained.clone() : over(result.rows());
    ElementSet ran = ran(result.rows()).union(result.outside());
    ElementSet generated = ran.intersection(result.structure().generated());
    if (sliced) {
      set(evidence, ran, "inherited");
      set(
          evidence,
          ElementSet.unionOf(result.rows().stream().map(row -> row.slice().lines())),
          "slice");
    }
    set(evidence, unchecked, "unchecked");
    set(evidence, generated, "generated");
    json.writeNumberField("linesRun", ran.size() - generated.size());
    DataFolder.array(json, "evidence", evidence);
  }

  private int[] over(List<Row> rows) {
    int[] evidence = unexplained.clone();
    for (Row row : rows) {
      Slice decisive = Involvement.decisive(row);
      raise(evidence, row.hit(), Involvement.ofBystander(row));
      raise(evidence, row.failed() ? Involvement.checked(row) : ElementSet.EMPTY, Involvement.HELD);
      raise(evidence, decisive.inherited(), Involvement.INHERITED);
      raise(evidence, decisive.relevant(), Involvement.RELEVANT);
      raise(evidence, decisive.lines(), Involvement.SLICE);
    }
    return evidence;
  }

  private static void set(int[] evidence, ElementSet elements, String kind) {
    int position = KINDS.indexOf(kind);
    elements.forEach(element -> evidence[element] = position);
  }

  private static ElementSet ran(List<Row> rows) {
    return ElementSet.unionOf(rows.stream().map(Row::hit));
  }

  private static void raise(int[] evidence, ElementSet elements, Involvement involvement) {
    int kind = involvement.ordinal();
    for (int element : elements.toArray()) {
      evidence[element] = Math.min(kind, evidence[element]);
    }
  }
}
