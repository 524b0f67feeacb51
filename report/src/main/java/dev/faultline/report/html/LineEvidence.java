package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.chain.Involvement;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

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
    for (Row row : failed.isEmpty() ? result.rows() : failed) {
      Slice decisive = Involvement.decisive(row);
      raise(evidence, row.hit(), Involvement.ofBystander(row));
      raise(evidence, row.failed() ? Involvement.checked(row) : ElementSet.EMPTY, Involvement.HELD);
      raise(evidence, decisive.inherited(), Involvement.INHERITED);
      raise(evidence, decisive.relevant(), Involvement.RELEVANT);
      raise(evidence, decisive.lines(), Involvement.SLICE);
    }
    boolean[] ran = ran(failed.isEmpty() ? result.rows() : failed, evidence.length);
    json.writeNumberField("linesRun", IntStream.range(0, ran.length).filter(i -> ran[i]).count());
    boolean[] anywhere = failed.isEmpty() ? ran : ran(result.rows(), evidence.length);
    result.outside().forEach(element -> anywhere[element] = true);
    Arrays.setAll(evidence, i -> evidence[i] == NONE && anywhere[i] ? ELSEWHERE : evidence[i]);
    List<String> kinds = new ArrayList<>();
    Arrays.stream(Involvement.values()).forEach(kind -> kinds.add(kind.toString()));
    kinds.add("elsewhere");
    json.writeFieldName("evidenceKinds");
    DataFolder.array(json, kinds);
    DataFolder.array(json, "evidence", evidence);
  }

  private static boolean[] ran(List<Row> rows, int elements) {
    boolean[] ran = new boolean[elements];
    for (Row row : rows) {
      for (int element : row.hit().toArray()) {
        ran[element] = true;
      }
    }
    return ran;
  }

  private static void raise(int[] evidence, ElementSet elements, Involvement involvement) {
    int kind = involvement.ordinal();
    for (int element : elements.toArray()) {
      evidence[element] = Math.min(kind, evidence[element]);
    }
  }
}
