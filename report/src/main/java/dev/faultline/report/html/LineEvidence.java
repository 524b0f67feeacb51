package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.diagnosis.Involvement;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Each line's strongest involvement in a failing test, or in any test where none failed. */
final class LineEvidence {
  private static final int NONE = Involvement.NONE.ordinal();

  /** The kind of a line that ran, but only in passing tests or outside all tests. */
  private static final int ELSEWHERE = Involvement.values().length;

  private LineEvidence() {}

  /** Adds {@code evidence}, which holds for each element a position in {@code evidenceKinds}. */
  static void writeFields(Result result, JsonGenerator json) throws IOException {
    int[] evidence = new int[result.elements().size()];
    Arrays.fill(evidence, NONE);
    List<Row> failed = result.rows().stream().filter(Row::failed).toList();
    List<Row> rows = failed.isEmpty() ? result.rows() : failed;
    for (Row row : rows) {
      Slice decisive = Involvement.decisive(row);
      raise(evidence, row.hit(), Involvement.ofBystander(row));
      raise(evidence, row.failed() ? Involvement.checked(row) : ElementSet.EMPTY, Involvement.HELD);
      raise(evidence, decisive.inherited(), Involvement.INHERITED);
      raise(evidence, decisive.relevant(), Involvement.RELEVANT);
      raise(evidence, decisive.lines(), Involvement.SLICE);
    }
    for (int element : ran(result.rows()).union(result.outside()).toArray()) {
      if (evidence[element] == NONE) {
        evidence[element] = ELSEWHERE;
      }
    }
    json.writeNumberField("linesRun", ran(rows).size());
    List<String> kinds = new ArrayList<>();
    Arrays.stream(Involvement.values()).forEach(kind -> kinds.add(kind.toString()));
    kinds.add("elsewhere");
    json.writeFieldName("evidenceKinds");
    DataFolder.array(json, kinds);
    DataFolder.array(json, "evidence", evidence);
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
